foreach name : ['diagnosis', 'generator']
  benchmark(name,
    executable('benchmark-' + name, 'benchmark-@0@.c'.format(name),
               dependencies: [support_dep, tools_dep]),
    suite: 'tools',
    env: test_env,
    protocol: 'tap',
    timeout: 900,
  )
endforeach
