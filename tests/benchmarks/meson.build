foreach folder : ['engine', 'formats', 'search', 'logic', 'vision', 'paper', 'window']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
