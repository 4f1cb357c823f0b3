; The places that report in a trace: see kata/languages/tracer.py.
(statement_list [
  (short_var_declaration left: (_) @bind.names right: (_) @bind.from)
  (assignment_statement left: (_) @bind.names right: (_) @bind.from)
  (inc_statement (identifier) @bind.names)
  (dec_statement (identifier) @bind.names)
  (var_declaration (var_spec name: (_) @bind.names value: (_) @bind.from))
] @bind @bind.after)
(source_file (var_declaration (var_spec name: (_) @bind.names value: (_) @bind.from) @bind))
(for_statement [
  (range_clause left: (_) @bind.names right: (_) @bind.from)
  (for_clause initializer: (short_var_declaration left: (_) @bind.names) condition: (_) @bind.from)
] body: (_) @bind.before) @bind
(function_declaration name: (_) @enter.name parameters: (_) @enter.names body: (_) @enter.before) @enter
(method_declaration name: (_) @enter.name parameters: (_) @enter.names body: (_) @enter.before) @enter
(func_literal parameters: (_) @enter.names body: (_) @enter.before) @enter

((call_expression function: (_) @add.function arguments: (argument_list . (_) @add.name (_) @add.value)) @add
  (#any-of? @add.function "append" "heap.Push"))
((call_expression function: (selector_expression operand: (_) @add.name field: (_) @add.method)
  arguments: (argument_list . (_) @add.value .)) @add
  (#match? @add.method "^([Pp]ush(Back|Front)?|[Ee]nqueue|[Aa]dd)$"))
(assignment_statement left: (expression_list . (index_expression) @write.item .) right: (expression_list . (_) @write.value .)) @write
(call_expression function: (identifier) @call.name arguments: (_) @call.values) @call

(if_statement condition: (_) @test.value) @test
(for_statement . (_expression) @test.value) @test
((call_expression function: (_) @scan.function arguments: (argument_list . (_) @scan.value)) @scan
  (#eq? @scan.function "slices.Contains"))
(return_statement (_)? @return.from) @return
((statement_list (expression_statement (call_expression function: (_) @print.function arguments: (_) @print.from)) @print)
  (#match? @print.function "^fmt.(P|Fp)rint"))

(identifier) @variable
[(index_expression) (selector_expression) (type_assertion_expression) (type_conversion_expression)] @not_declared
(_ type: (_) @not_declared)

[(variadic_argument) (slice_expression) (slice_type)] @untraced
(expression_statement) @statement
