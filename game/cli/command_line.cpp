#include "game/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"
#include "game/cli/flags.hpp"
#include "game/search/choice/solver.hpp"

namespace catmaze {
namespace {

/// Declares every command and flag, and runs the command that the arguments name.
class CommandLine {
public:
    explicit CommandLine(Console& console) : console_(console) {
        app_.set_version_flag("--version", "catmaze " CATMAZE_VERSION);
        app_.require_subcommand(0, 1);
        app_.allow_extras();
        app_.allow_windows_style_options(false);
        app_.footer("With no command, the title screen opens. See also: catmaze COMMAND --help");
        add_window_flags(app_);
        add_play();
        add_lab();
        add_generate();
        add_solve();
        add_check();
        add_compare();
        add_stats();
        add_convert();
        add_print();
        add_replay();
        add_list();
    }

    CommandResult run(std::vector<std::string> arguments) {
        std::ranges::reverse(arguments);
        try {
            app_.parse(arguments);
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            app_.exit(request, text, text);
            console_.print(text.str());
            return ExitStatus::Success;
        } catch (const CLI::ParseError& error) {
            // The value of an unknown flag may have been taken for something else.
            refuse_extras();
            throw UsageError(fmt::format("{}; {}", error.what(), what_is_allowed()));
        }
        refuse_extras();

        CommandResult result = chosen_();
        if (auto* const launch = std::get_if<Launch>(&result)) {
            launch->language = language_;
            launch->software_renderer = renderer_ == "software";
            launch->fullscreen = fullscreen_;
            launch->mute = mute_;
        }
        return result;
    }

private:
    void refuse_extras() const {
        std::vector<std::string> extras = app_.remaining(true);
        std::erase(extras, "--");
        if (!extras.empty()) {
            throw UsageError(fmt::format("'{}' is not understood; {}",
                                         engine::excerpt(extras.front()), what_is_allowed()));
        }
    }

    CLI::App& add_command(const char* name, const char* purpose,
                          std::function<CommandResult()> run) {
        CLI::App* const command = app_.add_subcommand(name, purpose);
        command->footer("");
        return *command->callback([this, run = std::move(run)] { chosen_ = run; });
    }

    void add_window_flags(CLI::App& command) {
        command.add_option("--lang", language_, "The language of the window")
            ->check(CLI::IsMember(engine::Strings::languages()));
        command.add_option("--renderer", renderer_, "Software draws without the graphics card")
            ->check(CLI::IsMember({"auto", "software"}));
        command.add_flag("--fullscreen", fullscreen_, "Fill the screen");
        command.add_flag("--mute", mute_, "Play no sound");
    }

    void add_play() {
        CLI::App& command = add_command("play", "Play at once: a maze, or else the Classic game",
                                        [this] { return play_command(play_, console_); });
        CLI::Option* const maze = add_maze(command, play_.maze);
        command.add_option("--level", play_.level, "Go to this Classic level")
            ->type_name("N")
            ->excludes(maze);
        command.add_option("--cat", play_.cat, engine::list_names(all_cats))->type_name("NAME");
        command.add_flag("--autoplay", play_.autoplay, "Let A* lead the cat");
        command.add_flag("--relaxed", play_.relaxed, "In Chase, slow everything down");
        command.add_option("--players", play_.players, "In Chase, 1 or 2 cats")->type_name("N");
        add_window_flags(command);
    }

    void add_lab() {
        CLI::App& command = add_command("lab", "Watch, rewind and compare searches",
                                        [this] { return lab_command(lab_, console_); });
        add_maze(command, lab_.maze);
        add_solver(command, lab_.search);
        add_search(command, lab_.search, lab_.maze);
        add_window_flags(command);
    }

    void add_generate() {
        CLI::App& command =
            add_command("generate", "Write a new maze, and its code to standard error",
                        [this] { return generate_command(generate_, console_); });
        add_code(command, generate_.code);
        add_output(command, generate_.output, "Write to a file");
    }

    void add_convert() {
        CLI::App& command = add_command("convert", "Write a maze in another format",
                                        [this] { return convert_command(convert_, console_); });
        add_maze(command, convert_.maze)->required();
        add_output(command, convert_.output, "The file to write")->required();
    }

    void add_print() {
        CLI::App& command = add_command("print", "Make a worksheet to hand out", [this] {
            print_.language = print_.language.empty() ? language_ : print_.language;
            return print_command(print_, console_);
        });
        add_code(command, print_.code);
        command.get_option("--size")->description(
            "In cells; a range such as 4..12 grows through the pack");
        command.get_option("--shape")->description(
            "Shapes or outlines to take in turn, as in hex,round,woven,cat");
        add_maze(command, print_.maze)
            ->description("A file or a code to make copies of, in place of new mazes")
            ->excludes("--size", "--algorithm", "--seed", "--loops", "--mud", "--shape",
                       "--outline", "--letters", "--ends");
        command.add_option("--age", print_.age, "Suit the sizes, lines and animals to this age")
            ->type_name("N");
        command
            .add_option("--count", print_.count,
                        "How many mazes (default: one page, or enough for a range)")
            ->type_name("N");
        command.add_option("--per-page", print_.per_page, "Mazes on a page")
            ->check(CLI::IsMember({1, 2, 4, 6}));
        command.add_option("--paper", print_.paper, "The default is a4")
            ->check(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
        command.add_option("--title", print_.title, "A heading for each page");
        command
            .add_option("--lang", print_.language,
                        "The language of the instructions (default: the title's)")
            ->check(CLI::IsMember(engine::Strings::languages()));
        command.add_flag("--solutions", print_.solutions, "Add answer pages");
        command.add_flag("--table", print_.table,
                         "Ask for the trace of the search, and add its answer");
        add_solver(command, print_.search);
        add_search(command, print_.search, print_.maze);
        command.add_option("-o,--output", print_.output, "The PDF to write")
            ->type_name("FILE.pdf")
            ->required();
    }

    void add_solve() {
        CLI::App& command = add_command("solve", "Find a route through a maze",
                                        [this] { return solve_command(solve_, console_); });
        add_maze(command, solve_.maze)->required();
        add_solver(command, solve_.search);
        add_search(command, solve_.search, solve_.maze);
        command.add_flag("--steps", solve_.steps, "List x, y, g, h and f along the route");
        command.add_flag("--trace", solve_.trace,
                         "List each expansion, with the open list after it");
        command.add_flag("--json", solve_.json, "Answer in JSON");
        add_output(command, solve_.output,
                   "Write the whole search as a .gif, or the maze and its route");
        command.add_option("--at", solve_.at, "Draw the search after N expansions")
            ->type_name("N")
            ->needs("--output");
        command
            .add_flag("--every-step", solve_.every_step, "Write a PDF with a page for each step")
            ->needs("--output")
            ->excludes("--at");
        command
            .add_option("--scenario", solve_.scenario,
                        "Answer each query of a Moving AI .scen file")
            ->type_name("FILE")
            ->excludes("--from", "--to", "--steps", "--trace", "--all-goals", "--output");
    }

    void add_check() {
        CLI::App& command = add_command("check", "Mark routes that students have handed in",
                                        [this] { return check_command(check_, console_); });
        add_maze(command, check_.maze)->required();
        command.add_option("ANSWER", check_.answers, "Files with a route each, or folders of them")
            ->required();
        add_moves(command, check_.search, check_.maze);
        command.add_flag("--csv", check_.csv, "Answer as a table for a spreadsheet");
    }

    void add_compare() {
        CLI::App& command = add_command("compare", "Run several solvers over many mazes",
                                        [this] { return compare_command(compare_, console_); });
        CLI::Option* const mazes = command.add_option(
            "MAZE", compare_.mazes, "Files or codes; without any, new mazes are made");
        command.add_option("--from", compare_.reading.from, "The start in each")->needs(mazes);
        command.add_option("--to", compare_.reading.to, "The goal in each")
            ->allow_extra_args(false)
            ->needs(mazes);
        add_reading(command, compare_.reading);
        command.add_option("--count", compare_.count, "How many new mazes (default: 20)")
            ->type_name("N");
        add_code(command, compare_.code);
        mazes->excludes("--count", "--size", "--algorithm", "--seed", "--loops", "--mud", "--shape",
                        "--outline", "--letters", "--ends");
        command.add_option("--solvers", compare_.solvers, "The default is all that apply")
            ->type_name("A,B");
        add_search(command, compare_.search, compare_.reading);
        command.add_flag("--csv", compare_.csv, "A row for each maze and solver");
        command.add_option("-o,--output", compare_.output, "Draw a plot: .svg, .png or .pdf")
            ->type_name("FILE");
    }

    void add_stats() {
        CLI::App& command =
            add_command("stats", "Count a maze's dead ends, junctions, loops and decisions",
                        [this] { return stats_command(stats_, console_); });
        add_maze(command, stats_.maze)->required();
        command.add_flag("--json", stats_.json, "Answer in JSON");
    }

    void add_replay() {
        CLI::App& command = add_command("replay", "Show a saved run",
                                        [this] { return replay_command(replay_, console_); });
        command.add_option("FILE", replay_.file, "A replay saved from the game")->required();
        CLI::Option* const verify =
            command.add_flag("--verify", replay_.verify, "Check it, without a window");
        command.add_flag("--json", replay_.json, "Print its result as JSON")->needs(verify);
        add_window_flags(command);
    }

    void add_list() {
        add_command("list", "Name the generators, shapes, outlines, solvers, cats and levels",
                    [this] { return list_command(list_json_, console_); })
            .add_flag("--json", list_json_, "Answer in JSON");
    }

    /// The flags of the command that was named, or else the commands.
    std::string what_is_allowed() const {
        const std::vector<CLI::App*> named = app_.get_subcommands();
        const CLI::App& command = named.empty() ? app_ : *named.front();
        std::vector<std::string> words;
        for (const CLI::App* subcommand : command.get_subcommands({})) {
            words.push_back(subcommand->get_name());
        }
        for (const CLI::Option* option : command.get_options()) {
            words.push_back(option->get_name());
        }
        return fmt::format("{} takes {}", command.get_name(), fmt::join(words, ", "));
    }

    Console& console_;
    CLI::App app_{"Cat Maze: lead a cat through mazes, and watch A* think.", "catmaze"};
    std::function<CommandResult()> chosen_ = [] { return Launch{}; };

    std::string language_;
    std::string renderer_;
    bool fullscreen_ = false;
    bool mute_ = false;
    PlayOptions play_;
    LabOptions lab_;
    CheckOptions check_;
    CompareOptions compare_;
    GenerateOptions generate_;
    SolveOptions solve_;
    StatsOptions stats_;
    ConvertOptions convert_;
    PrintOptions print_;
    ReplayOptions replay_;
    bool list_json_ = false;
};

}  // namespace

CommandResult run_command_line(std::vector<std::string> arguments, Console& console) {
    try {
        CommandResult result = CommandLine(console).run(std::move(arguments));
        console.flush();
        return result;
    } catch (const std::exception&) {
        return report_failure(console);
    }
}

ExitStatus report_failure(Console& console) {
    try {
        throw;
    } catch (const OutputClosed&) {
        return ExitStatus::Success;
    } catch (const std::bad_alloc&) {
        console.note(fmt::format("catmaze: {}", engine::Error("error.memory").what()));
    } catch (const std::exception& error) {
        console.note(fmt::format("catmaze: {}", error.what()));
    }
    return ExitStatus::BadInput;
}

}  // namespace catmaze
