#include <map>

#include <fmt/core.h>

#include "tests/bench/bench.hpp"

namespace catmaze::bench {
namespace {

/// Remembers each benchmark's best time, since noise only ever adds to it.
class RatioReporter final : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_Tabular) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                const double time = run.cpu_accumulated_time / static_cast<double>(run.iterations);
                double& best = seconds_.try_emplace(run.run_name.function_name, time).first->second;
                best = std::min(best, time);
            }
        }
    }

    void print(const Ratio& ratio) const {
        if (seconds_.contains(ratio.numerator) && seconds_.contains(ratio.denominator)) {
            fmt::print("{:8.2f}  {}\n",
                       seconds_.at(ratio.numerator) / seconds_.at(ratio.denominator), ratio.label);
        }
    }

private:
    std::map<std::string, double> seconds_;
};

void run_all(const std::vector<std::string>& maps) {
    std::vector<Ratio> ratios;
    if (maps.empty()) {
        print_peak_memory();
    }
    add_search_benchmarks(maps, ratios);
    if (maps.empty()) {
        add_scale_benchmarks(ratios);
        add_frame_benchmarks(ratios);
        add_lab_benchmarks(ratios);
        add_chase_benchmarks(ratios);
    }

    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    fmt::print("\n");
    for (const Ratio& ratio : ratios) {
        reporter.print(ratio);
    }
}

}  // namespace
}  // namespace catmaze::bench

int main(int argc, char* argv[]) {
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    try {
        catmaze::bench::run_all({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        fmt::print(stderr, "catmaze_bench: {}\n", error.what());
        return 2;
    }
    return 0;
}
