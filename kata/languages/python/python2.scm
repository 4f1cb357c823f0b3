; What only Python 2 has
[(print_statement) (exec_statement) "<>"] @syntax
((call function: [(identifier) @call (attribute attribute: (_) @call)])
  (#any-of? @call "xrange" "raw_input" "iteritems" "iterkeys" "itervalues" "has_key"))

; A file may define those names itself.
(function_definition name: (_) @own)
(assignment left: (identifier) @own)

; It rounds down only in Python 2.
["/" "/="] @division
