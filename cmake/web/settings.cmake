# How everything is compiled for the browser.
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)
