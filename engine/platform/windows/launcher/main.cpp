// catmaze.com. A shell does not wait for catmaze.exe, which is not a console program, but it
// prefers a .com of the same name. This one starts the .exe and waits for it.

#include <array>
#include <cstdio>
#include <cwchar>

#include <windows.h>

int main() {
    constexpr DWORD longest_path = 32768;
    std::array<wchar_t, longest_path> path{};
    const DWORD length = GetModuleFileNameW(nullptr, path.data(), longest_path);
    std::wmemcpy(&path[length - 3], L"exe", 3);

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (CreateProcessW(path.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &start, &child) == 0) {
        std::fputs("catmaze: catmaze.exe is missing from this folder\n", stderr);
        return 2;
    }
    DWORD status = 2;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
