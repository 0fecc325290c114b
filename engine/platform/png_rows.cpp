#include "engine/platform/png_rows.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <png.h>

#include "engine/core/text/message.hpp"

namespace engine {
namespace {

struct PngFault {
    std::string cause;
};

[[noreturn]] void throw_png_fault(png_structp /*png*/, png_const_charp cause) {
    throw PngFault{cause};
}

void ignore_png_warning(png_structp /*png*/, png_const_charp /*cause*/) {}

struct PngReading {
    PngReading() = default;
    ~PngReading() { png_destroy_read_struct(&png, &info, nullptr); }
    PngReading(const PngReading&) = delete;
    PngReading& operator=(const PngReading&) = delete;

    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, throw_png_fault, ignore_png_warning);
    png_infop info = png_create_info_struct(png);
};

struct PngWriting {
    PngWriting() = default;
    ~PngWriting() { png_destroy_write_struct(&png, &info); }
    PngWriting(const PngWriting&) = delete;
    PngWriting& operator=(const PngWriting&) = delete;

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, throw_png_fault,
                                              ignore_png_warning);
    png_infop info = png_create_info_struct(png);
};

void read_png_bytes(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (count > rest.size()) {
        png_error(png, "the file is cut short");
    }
    std::copy_n(rest.begin(), count, into);
    rest.remove_prefix(count);
}

void append_png_bytes(png_structp png, png_bytep bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(bytes, bytes + count);
}

}  // namespace

bool read_png_rows(std::string_view bytes,
                   const std::function<bool(int y, std::span<const Color> row)>& take) {
    try {
        const PngReading file;
        png_set_read_fn(file.png, &bytes, read_png_bytes);
        png_read_info(file.png, file.info);
        if (png_get_interlace_type(file.png, file.info) != PNG_INTERLACE_NONE) {
            return false;
        }
        png_set_expand(file.png);
        png_set_strip_16(file.png);
        png_set_gray_to_rgb(file.png);
        png_set_add_alpha(file.png, 0xFF, PNG_FILLER_AFTER);
        png_read_update_info(file.png, file.info);

        std::vector<Color> row(png_get_image_width(file.png, file.info));
        for (int y = 0; y < static_cast<int>(png_get_image_height(file.png, file.info)); ++y) {
            png_read_row(file.png, reinterpret_cast<png_bytep>(row.data()), nullptr);
            if (!take(y, row)) {
                return false;
            }
        }
        return true;
    } catch (const PngFault&) {
        return false;
    }
}

void write_png_rows(Size size, std::span<const Color> palette,
                    const std::function<void(int y, std::span<std::uint8_t> row)>& fill,
                    const std::function<void(std::string_view)>& sink) {
    std::vector<png_color> colors;
    colors.reserve(palette.size());
    for (const Color color : palette) {
        colors.push_back({color.red, color.green, color.blue});
    }

    try {
        const PngWriting file;
        std::string bytes;
        png_set_write_fn(file.png, &bytes, append_png_bytes, [](png_structp /*png*/) {});
        png_set_IHDR(file.png, file.info, size.width, size.height, 4, PNG_COLOR_TYPE_PALETTE,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_set_PLTE(file.png, file.info, colors.data(), static_cast<int>(colors.size()));
        // A maze is nearly random, so a harder try takes many times as long and saves little.
        png_set_compression_level(file.png, 1);
        png_write_info(file.png, file.info);
        png_set_packing(file.png);

        std::vector<std::uint8_t> row(size.width);
        for (int y = 0; y < size.height; ++y) {
            fill(y, row);
            png_write_row(file.png, row.data());
            sink(bytes);
            bytes.clear();
        }
        png_write_end(file.png, nullptr);
        sink(bytes);
    } catch (const PngFault& fault) {
        throw Error("error.picture_damaged", fault.cause);
    }
}

}  // namespace engine
