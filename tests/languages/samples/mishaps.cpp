#include <cstdio>
#include <iostream>
#include <list>
#include <string>
#include <vector>
using namespace std;

int calls;

int depth(int left) {
    volatile int frame[16] = {1};
    return left == 0 ? 0 : depth(left - 1) + frame[0];
}

int forgetful(int number) {
    if (number > 99) return number;
}

int misbehave(vector<string>& words) {
    ios::sync_with_stdio(false);
    string word = words[0];
    if (word == "state") return ++calls;
    if (word == "deep") return depth(10'000);
    if (word == "print") return printf("int 0\n7\n"), cerr << "é", 1;
    if (word == "throw") return cout << "so far", vector<int>().at(3);
    if (word == "overflow") return depth(-1);
    if (word == "exit") exit(0);
    if (word == "fail") exit(3);
    if (word == "loop") while (true) {}
    if (word == "flood") while (true) cout << "again and again\n";
    if (word == "hoard") for (list<string> all;;) all.emplace_back(200, '.');
    if (word == "grab") return vector<char>(1LL << 50)[calls];
    if (word == "null") return cout << "so far", *(volatile int*)nullptr;
    if (word == "index") return words[5].size();
    return forgetful(calls);
}
