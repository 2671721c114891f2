bench_index = executable('bench-index', 'bench-index.c', dependencies: [measure_dep, formats_dep])

foreach n_lines : ['100000', '1000000']
  benchmark('index-' + n_lines, bench_index, args: n_lines, suite: 'formats', timeout: 120)
endforeach
