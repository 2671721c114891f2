src_include = include_directories('.')

# Each layer is a static library, and may use only those before it.
foreach layer : ['core', 'steps', 'engine', 'logic', 'search', 'methods', 'tools', 'render',
                 'vision', 'formats', 'model', 'cli']
  if fs.exists(layer / 'meson.build')
    subdir(layer)
  endif
endforeach

if get_option('window') and fs.exists('ui/meson.build')
  subdir('ui')
endif
