#pragma once

// The one place where JSON, and the values that a Python program spells out, are read loosely.
// Nothing is run.

#include <string>
#include <string_view>
#include <vector>

namespace catmaze {

/// A string, a number or a bare word; or else a list, a tuple, a set or a dictionary.
struct Literal {
    std::string key;   ///< In a dictionary, or the variable that it is assigned to.
    std::string text;  ///< For the arguments of a call, the name that is called.
    std::vector<Literal> items;
    bool is_group = false;
    bool is_variable = false;  ///< A bare word whose value only running the program would give.
    int line = 0;
};

/// The values that begin a line of the text, or that are assigned or passed to a call there.
/// Whatever is not such a value is left out.
std::vector<Literal> literals_in(std::string_view text);

}  // namespace catmaze
