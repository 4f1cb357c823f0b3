; The places that report in a trace: see kata/languages/tracer.py.
(expression_statement [
  (assignment left: (_) @bind.names right: (_) @bind.from)
  (assignment right: (assignment left: (_) @bind.names))
  (augmented_assignment left: (_) @bind.names right: (_) @bind.from)
] @bind) @bind.after
(for_statement left: (_) @bind.names right: (_) @bind.from body: (block . (_) @bind.before)) @bind
((for_in_clause left: (_) @bind.names right: (_) @bind.from) @bind @bind.after (#set! bind.form " if [%s]"))
(function_definition name: (_) @enter.name parameters: (_) @enter.names body: (block . (_) @enter.before)) @enter

((call function: (attribute object: (_) @add.name attribute: (_) @add.method) arguments: (argument_list) @add.values) @add
  (#any-of? @add.method "append" "appendleft" "add" "put" "put_nowait" "insert" "push" "enqueue"))
((call function: (_) @add.function arguments: (argument_list . (_) @add.name . (_) @add.value)) @add
  (#match? @add.function "(heappush|insort)$"))
(yield . (expression) @add.value) @add
(yield (expression_list) @add.value) @add
[
  (list_comprehension body: (_) @add.value)
  (set_comprehension body: (_) @add.value)
  (generator_expression body: (_) @add.value)
] @add
(call function: (attribute object: (_) @add.name attribute: (_) @add.method)
  arguments: [(generator_expression) @add (argument_list (list_comprehension) @add)]
  (#any-of? @add.method "extend" "update"))
(_ left: (identifier) @add.name right: [(list_comprehension) (set_comprehension)] @add)
(augmented_assignment left: (identifier) @add.name right: (list . (_) @add.value .)) @add

(assignment left: (subscript) @write.item right: [(expression) (expression_list)] @write.value) @write
(assignment left: (pattern_list (subscript) @write.item)) @write
(augmented_assignment left: (subscript) @write.item right: (_) @write.from) @write
(call function: [(identifier) @call.name (attribute attribute: (_) @call.name)] arguments: (argument_list) @call.values) @call

(if_statement condition: (_) @test.value) @test
(elif_clause condition: (_) @test.value) @test
(while_statement condition: (_) @test.value) @test
(if_clause (_) @test.value) @test
(comparison_operator ["in" "not in"] . [(identifier) (attribute)] @scan.value) @scan
(return_statement (_)? @return.from) @return
((expression_statement (call function: (_) @print.function arguments: (_) @print.from)) @print
  (#match? @print.function "^print$|stdout.write$"))

(identifier) @variable
[(attribute) (subscript) (type)] @not_declared
(default_parameter value: (_) @not_declared)
(typed_default_parameter value: (_) @not_declared)

(keyword_argument name: (_) @untraced) @group
[(list_splat) (dictionary_splat) (parenthesized_list_splat) (slice) (lambda)] @untraced
(expression_statement) @statement
