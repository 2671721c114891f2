cli_deps = [core_dep]
foreach layer : ['steps', 'engine', 'logic', 'search', 'methods', 'tools', 'formats']
  cli_deps += get_variable(layer + '_dep', [])
endforeach

cli_shared = files('bt-cli.c')
foreach name : ['bt-cli-input.c', 'bt-cli-batch.c', 'bt-cli-progress.c', 'bt-cli-lines.c', 'bt-cli-picture.c']
  if fs.exists(name)
    cli_shared += files(name)
  endif
endforeach

cli_dep = declare_dependency(
  link_with: static_library('bt-cli', cli_shared, dependencies: cli_deps),
  dependencies: cli_deps,
)

cli_sources = files('main.c')
cli_table = []
foreach command : ['solve', 'count', 'check', 'rate', 'explain', 'trace', 'convert', 'generate', 'print']
  if fs.exists('bt-cli-@0@.c'.format(command))
    cli_sources += files('bt-cli-@0@.c'.format(command))
    cli_table += 'COMMAND (@0@)'.format(command)
  endif
endforeach
configure_file(output: 'bt-cli-commands.h', configuration: {'BT_CLI_COMMANDS': ' '.join(cli_table)})

cli = executable('backtrail-cli', cli_sources, dependencies: cli_dep, install: true)

cli_helpers = []
foreach helper, layer : {'print': 'render', 'read-picture': 'vision'}
  if fs.exists('backtrail-@0@.c'.format(helper))
    cli_helpers += executable('backtrail-' + helper, 'backtrail-@0@.c'.format(helper),
      dependencies: [cli_dep, get_variable(layer + '_dep')],
      install: true,
      install_dir: helperdir,
    )
  endif
endforeach
