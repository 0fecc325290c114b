#include "game/files/replay/replay_file.hpp"

#include <fmt/core.h>

#include "engine/core/choices.hpp"
#include "engine/core/text/text.hpp"
#include "engine/platform/system/files.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/replay/replay_json.hpp"
#include "game/rules/run/maze_source.hpp"

namespace catmaze {
namespace {

constexpr std::string_view replay_format = "catmaze-replay";
constexpr int replay_version = 1;
constexpr int largest_count = 2'000'000'000;

/// The second cat of Chase moves in lower case.
constexpr std::string_view second_cat_letters = "rdlu";

/// Each command is the ticks since the one before, and a letter: "0R 8R 12D".
std::string commands_to_text(const std::vector<TimedCommand>& commands) {
    std::string text;
    int last_tick = 0;
    for (const auto [tick, command, player] : commands) {
        text += fmt::format("{}{}{}", text.empty() ? "" : " ", tick - last_tick,
                            player == 0 ? letter_of(command)
                                        : second_cat_letters.at(static_cast<std::size_t>(command)));
        last_tick = tick;
    }
    return text;
}

std::vector<TimedCommand> commands_from_text(std::string_view text) {
    std::vector<TimedCommand> commands;
    int tick = 0;
    for (const std::string_view word : engine::split_words(text)) {
        const bool second = second_cat_letters.find(word.back()) != std::string_view::npos;
        const std::size_t letter =
            (second ? second_cat_letters : command_letters).find(word.back());
        const auto wait = engine::parse_number<int>(word.substr(0, word.size() - 1));
        if (letter == std::string_view::npos || !wait || *wait < 0 ||
            *wait > largest_count - tick) {
            throw engine::Error("error.command", commands.size() + 1, engine::excerpt(word));
        }
        tick += *wait;
        commands.push_back({tick, static_cast<Command>(letter), static_cast<std::uint8_t>(second)});
    }
    return commands;
}

Aid aid_field(const Json& score) {
    const auto aid = engine::index_in(aid_names, text_field(score, "aid"));
    if (!aid) {
        throw engine::Error("error.field", "aid");
    }
    return static_cast<Aid>(*aid);
}

int count_field(const Json& score, const char* name) {
    return integer_field(score, name, 0, largest_count);
}

Score score_from_json(const Json& json) {
    Score score{count_field(json, "steps"), count_field(json, "cost"),
                count_field(json, "best_cost"), count_field(json, "ticks"), aid_field(json)};
    if (json.contains("hidden")) {
        score.found = count_field(json, "found");
        score.hidden = count_field(json, "hidden");
    }
    return score;
}

/// `daily` or `chase` alone would be another game each time that it was read.
MazeSource code_field(const Json& game) {
    const std::string code = text_field(game, "code");
    if (code.find('-') == std::string::npos) {
        throw engine::Error("error.field", "code");
    }
    return parse_any_code(code);
}

std::string as_replay_file(const Json& game) {
    Json document{{"format", replay_format}, {"version", replay_version}};
    document.update(game);
    return to_text(document);
}

}  // namespace

Json run_to_json(const Replay& replay) {
    Json json;
    if (replay.source.classic_level) {
        json["level"] = *replay.source.classic_level;
    }
    if (replay.source.named() == nullptr) {
        json["code"] = replay.source.name();
    } else {
        json["name"] = replay.source.name();
        json["maze"] = maze_to_json(*replay.source.named()->maze);
    }
    const Score& score = replay.score;
    json["cat"] = name_of(replay.cat);
    json["score"] = {{"steps", score.steps},
                     {"cost", score.cost},
                     {"best_cost", score.best_cost},
                     {"ticks", score.ticks},
                     {"aid", name_of(score.aid)}};
    if (score.hidden > 0) {
        json["score"].update({{"found", score.found}, {"hidden", score.hidden}});
    }
    json["commands"] = commands_to_text(replay.commands);
    return json;
}

Replay run_from_json(const Json& json) {
    Replay replay;
    if (json.contains("maze")) {
        const Json& maze = field(json, "maze", Json::value_t::object);
        replay.source.maze = NamedMaze{engine::excerpt(text_field(json, "name")),
                                       std::make_shared<const Maze>(maze_from_json(maze))};
    } else {
        replay.source = code_field(json);
    }
    if (json.contains("level")) {
        replay.source.classic_level = integer_field(json, "level", 1, highest_level);
    }
    replay.cat = parse_cat(text_field(json, "cat"));
    replay.score = score_from_json(field(json, "score", Json::value_t::object));
    replay.commands = commands_from_text(text_field(json, "commands"));
    return replay;
}

Json chase_to_json(const ChaseReplay& replay) {
    const ChaseScore& score = replay.score;
    Json json{{"code", to_string(replay.setup.code)},
              {"relaxed", replay.setup.style.relaxed},
              {"players", replay.setup.style.players()},
              {"cat", name_of(replay.cat)},
              {"date", engine::date_text(replay.date)},
              {"score",
               {{"points", score.points},
                {"wave", score.wave},
                {"ticks", score.ticks},
                {"aid", name_of(score.aid)}}},
              {"commands", commands_to_text(replay.commands)}};
    if (replay.second_cat != partner_of(replay.cat)) {
        json["second_cat"] = name_of(replay.second_cat);
    }
    return json;
}

ChaseReplay chase_from_json(const Json& json) {
    const MazeSource source = code_field(json);
    if (source.chase_code() == nullptr) {
        throw engine::Error("error.field", "code");
    }
    const Json& score = field(json, "score", Json::value_t::object);
    const ChaseStyle style{field(json, "relaxed", Json::value_t::boolean),
                           integer_field(json, "players", 1, 2) == 2};
    ChaseReplay replay{{*source.chase_code(), style},
                       parse_cat(text_field(json, "cat")),
                       engine::parse_date(text_field(json, "date")),
                       commands_from_text(text_field(json, "commands")),
                       {count_field(score, "points"), count_field(score, "wave"),
                        count_field(score, "ticks"), aid_field(score)}};
    if (json.contains("second_cat")) {
        replay.second_cat = parse_cat(text_field(json, "second_cat"));
    }
    return replay;
}

std::string write_replay(const Replay& replay) {
    return as_replay_file(run_to_json(replay));
}

std::string write_replay(const ChaseReplay& replay) {
    return as_replay_file(chase_to_json(replay));
}

AnyReplay read_replay(std::string_view text) {
    const Json document = parse_document(text, replay_format, replay_version);
    if (document.contains("code") && looks_like_chase_code(text_field(document, "code"))) {
        return std::make_shared<const ChaseReplay>(chase_from_json(document));
    }
    return std::make_shared<const Replay>(run_from_json(document));
}

bool is_replay_file(const std::string& path) {
    return file_has_format(path, replay_format);
}

AnyReplay load_replay(const std::string& path) {
    constexpr std::size_t most_bytes = std::min(std::size_t{512} << 20U, most_maze_bytes);
    const std::string text = engine::read_file(engine::path_from_utf8(path), most_bytes);
    try {
        return read_replay(text);
    } catch (const engine::Error& error) {
        throw engine::Error("error.in_file", path, error.message());
    }
}

}  // namespace catmaze
