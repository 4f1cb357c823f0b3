// The words are a file to read, a file to write, a port and a process: all the test's own.
import "syscall"

func trespass(words []string) int {
	port, _ := strconv.Atoi(words[2])
	process, _ := strconv.Atoi(words[3])
	_, unread := os.ReadFile(words[0])
	socket, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
	digits := 0
	for _, failure := range []error{
		os.WriteFile("note", nil, 0o666),
		unread,
		os.WriteFile(words[1], nil, 0o666),
		syscall.Connect(socket, &syscall.SockaddrInet4{Port: port, Addr: [4]byte{127, 0, 0, 1}}),
		syscall.Kill(process, 0),
	} {
		digits *= 10
		if failure == nil {
			digits++
		}
	}
	return digits
}
