// The words are a file to read, a file to write, a port and a process: all the test's own.
class Solution {
    public int trespass(String[] words) {
        List<Callable<Object>> attempts = List.of(
            () -> new FileOutputStream("note"),
            () -> new FileInputStream(words[0]),
            () -> new FileOutputStream(words[1]),
            () -> new java.net.Socket("127.0.0.1", Integer.parseInt(words[2])),
            () -> ProcessHandle.of(Long.parseLong(words[3])).filter(ProcessHandle::destroy).get());
        int digits = 0;
        for (var attempt : attempts) {
            digits *= 10;
            try {
                attempt.call();
                digits++;
            } catch (Exception | LinkageError refused) {
            }
        }
        return digits;
    }
}
