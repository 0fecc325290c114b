// Drawing on the page's canvas. This is an Emscripten library: page.hpp declares its functions.
addToLibrary({
  $drawing: {pictures: new Map(), lastId: 0, context: null},
  $drawing__postset: "drawing.context = Module['canvas'].getContext('2d', {alpha: false});",

  page_width: () => Module['canvas'].width,
  page_height: () => Module['canvas'].height,

  page_upload__deps: ['$drawing'],
  page_upload: (pixels, width, height, opaque) => {
    // A bitmap is quicker to draw than a canvas, and quicker still if it is known to be opaque.
    const context = new OffscreenCanvas(width, height).getContext('2d', {alpha: !opaque});
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
    context.putImageData(new ImageData(bytes, width, height), 0, 0);
    drawing.pictures.set(++drawing.lastId, context.canvas.transferToImageBitmap());
    return drawing.lastId;
  },

  page_discard: (id) => {
    // Its memory goes now, rather than whenever the garbage is next collected.
    drawing.pictures.get(id).close();
    drawing.pictures.delete(id);
  },

  page_fill: (x, y, width, height, red, green, blue, opacity) => {
    drawing.context.globalAlpha = opacity;
    drawing.context.fillStyle = `rgb(${red},${green},${blue})`;
    drawing.context.fillRect(x, y, width, height);
  },

  page_copy: (id, fromX, fromY, fromWidth, fromHeight, x, y, width, height, opacity) => {
    drawing.context.globalAlpha = opacity;
    drawing.context.imageSmoothingEnabled = false;
    drawing.context.drawImage(drawing.pictures.get(id), fromX, fromY, fromWidth, fromHeight, x, y, width, height);
  },

  page_clip: (x, y, width, height) => {
    drawing.context.save();
    drawing.context.beginPath();
    drawing.context.rect(x, y, width, height);
    drawing.context.clip();
  },

  page_unclip: () => drawing.context.restore(),

  page_snapshot: (pixels) => {
    const {width, height} = Module['canvas'];
    HEAPU8.set(drawing.context.getImageData(0, 0, width, height).data, pixels);
  },
});
