#include "game/files/replay_file.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/platform/files.hpp"
#include "game/files/json_fields.hpp"
#include "game/rules/codes.hpp"

namespace catmaze {
namespace {

constexpr std::string_view replay_format = "catmaze-replay";
constexpr int replay_version = 1;
constexpr int largest_count = 2'000'000'000;

/// In the order of `Aid`.
constexpr std::array<std::string_view, 3> aid_names{"none", "hint", "autoplay"};

/// Each command is the ticks since the one before, and a letter: "0R 8R 12D".
std::string commands_to_text(const std::vector<TimedCommand>& commands) {
    std::string text;
    int last_tick = 0;
    for (const auto [tick, command] : commands) {
        text +=
            fmt::format("{}{}{}", text.empty() ? "" : " ", tick - last_tick, letter_of(command));
        last_tick = tick;
    }
    return text;
}

std::vector<TimedCommand> commands_from_text(std::string_view text) {
    std::vector<TimedCommand> commands;
    int tick = 0;
    for (const std::string_view word : engine::split_words(text)) {
        const std::size_t letter = command_letters.find(word.back());
        const auto wait = engine::parse_number<int>(word.substr(0, word.size() - 1));
        if (letter == std::string_view::npos || !wait || *wait < 0 ||
            *wait > largest_count - tick) {
            throw engine::Error("error.command", commands.size() + 1, engine::excerpt(word));
        }
        tick += *wait;
        commands.push_back({tick, static_cast<Command>(letter)});
    }
    return commands;
}

Score score_from_json(const Json& json) {
    const auto* const aid = std::ranges::find(aid_names, text_field(json, "aid"));
    if (aid == aid_names.end()) {
        throw engine::Error("error.field", "aid");
    }
    const auto count = [&json](const char* name) {
        return integer_field(json, name, 0, largest_count);
    };
    return {count("steps"), count("cost"), count("best_cost"), count("ticks"),
            static_cast<Aid>(aid - aid_names.begin())};
}

}  // namespace

Json run_to_json(const Replay& replay) {
    Json json;
    if (replay.origin.level) {
        json["level"] = *replay.origin.level;
    }
    if (replay.origin.named() == nullptr) {
        json["code"] = replay.origin.name();
    } else {
        json["name"] = replay.origin.name();
        json["maze"] = maze_to_json(*replay.origin.named()->maze);
    }
    const Score& score = replay.score;
    json["cat"] = name_of(replay.cat);
    json["score"] = {{"steps", score.steps},
                     {"cost", score.cost},
                     {"best_cost", score.best_cost},
                     {"ticks", score.ticks},
                     {"aid", aid_names[static_cast<std::size_t>(score.aid)]}};
    json["commands"] = commands_to_text(replay.commands);
    return json;
}

Replay run_from_json(const Json& json) {
    Replay replay;
    if (json.contains("maze")) {
        const Json& maze = field(json, "maze", Json::value_t::object);
        replay.origin.source = NamedMaze{engine::excerpt(text_field(json, "name")),
                                         std::make_shared<const Maze>(maze_from_json(maze))};
    } else {
        replay.origin = parse_origin(text_field(json, "code"));
    }
    if (json.contains("level")) {
        replay.origin.level = integer_field(json, "level", 1, highest_level);
    }
    replay.cat = parse_cat(text_field(json, "cat"));
    replay.score = score_from_json(field(json, "score", Json::value_t::object));
    replay.commands = commands_from_text(text_field(json, "commands"));
    return replay;
}

std::string write_replay(const Replay& replay) {
    Json document{{"format", replay_format}, {"version", replay_version}};
    document.update(run_to_json(replay));
    return to_text(document);
}

Replay read_replay(std::string_view text) {
    return run_from_json(parse_document(text, replay_format, replay_version));
}

Replay load_replay(const std::string& path) {
    constexpr std::size_t most_bytes = std::size_t{512} << 20U;
    const std::string text = engine::read_file(engine::path_from_utf8(path), most_bytes);
    try {
        return read_replay(text);
    } catch (const engine::Error& error) {
        throw engine::Error("error.in_file", path, error.message());
    }
}

}  // namespace catmaze
