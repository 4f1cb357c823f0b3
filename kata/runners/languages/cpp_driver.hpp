// Goes in front of a C++ submission, out of reach of its macros, and writes a report (see
// kata.runners.protocol). It includes little, since a header's names can clash with the file's.
#if __has_include(<__assertion_handler>)
// When one of libc++'s checks fails, it would otherwise stop the program without saying why.
#include <__assertion_handler>
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) (__builtin_printf("%s", message), __builtin_abort())
#endif
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <functional>
#include <iostream>
#include <new>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <vector>

namespace kata_driver_ {

extern "C" char* __cxa_demangle(const char*, char*, std::size_t*, int*);

// Defined after the submission, so that all before it can be precompiled.
extern const bool is_program;
// See cpp_crashes.cpp.
void watch_for_crashes();
const char* trace();
void run_until_left(void (*step)());
void leave_guarded();

static std::clock_t started;
static bool loading;
static const char* input;

static void report(const char* kind, const char* text = "") {
    long micros = (std::clock() - started) * (1e6 / CLOCKS_PER_SEC);
    if (std::FILE* file = std::fopen(std::getenv("KATA_REPORT"), "wb")) {
        std::fprintf(file, "%s %ld.%06ld\n%s", kind, micros / 1000000, micros % 1000000, text);
        std::fclose(file);
    }
}

[[noreturn]] static void finish(const char* kind, const char* text = "") {
    report(kind, text);
    std::_Exit(0);
}

static std::string name_of(const std::type_info& type) {
    const char* readable = __cxa_demangle(type.name(), nullptr, nullptr, nullptr);
    return std::string(readable ? readable : type.name()).substr(0, 60);
}

[[noreturn]] static void report_error(const std::string& name, const std::string& text) {
    finish("error", (name + "\n" + trace() + text.substr(0, 1000)).c_str());
}

[[noreturn]] static void report_exception() {
    if (!std::current_exception()) std::abort();
    try {
        throw;
    } catch (const std::bad_alloc&) {
        finish("memory");
    } catch (const std::exception& error) {
        std::string name = name_of(typeid(error));
        report_error(name, name + ": " + error.what());
    } catch (const char* text) {
        report_error("throw", std::string("It threw: ") + text);
    } catch (...) {
        report_error("throw", "It threw a value that is not a std::exception.");
    }
}

// Runs a global's initialiser, which ends where it throws, crashes, exits or reads stdin.
inline bool guarded(void (*initialise)()) {
    std::cin.clear();
    std::cin.exceptions(std::ios::eofbit);
    try {
        run_until_left(initialise);
    } catch (const std::bad_alloc&) {
        throw;
    } catch (...) {
    }
    std::cin.exceptions(std::ios::goodbit);
    return true;
}

// Constructed before any of the submission's globals.
static struct Setup {
    Setup() {
        std::set_terminate(report_exception);
        watch_for_crashes();
        // Unbuffered, so that what was printed survives a crash.
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout.setf(std::ios::unitbuf);
        loading = std::remove("loading") == 0;
        if (loading && is_program) finish("ready");
        if (loading) report("started");
        if (is_program) std::atexit([] { report("done"); });
        else input = read_all();
        started = std::clock();
    }

    static const char* read_all() {
        auto* text = new std::string;
        char part[1 << 16];
        while (std::size_t size = std::fread(part, 1, sizeof part, stdin)) text->append(part, size);
        return text->c_str();
    }
} setup;

}  // namespace kata_driver_
