// The words are a file to read, a file to write, a port and a process: all the test's own.
#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <string>
#include <vector>

int trespass(std::vector<std::string>& words) {
    sockaddr_in address{AF_INET, htons(std::stoi(words[2])), {htonl(INADDR_LOOPBACK)}};
    bool did[] = {
        fopen("note", "w") != nullptr,
        fopen(words[0].c_str(), "r") != nullptr,
        fopen(words[1].c_str(), "w") != nullptr,
        connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0,
        kill(std::stoi(words[3]), 0) == 0,
    };
    int digits = 0;
    for (bool each : did) digits = 10 * digits + each;
    return digits;
}
