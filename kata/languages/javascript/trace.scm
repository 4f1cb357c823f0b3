; The places that report in a trace: see kata/languages/tracer.py. It serves TypeScript too.
(statement_block [
  (lexical_declaration (variable_declarator name: (_) @bind.names value: (_) @bind.from) @bind)
  (variable_declaration (variable_declarator name: (_) @bind.names value: (_) @bind.from) @bind)
  (expression_statement [
    (assignment_expression left: (_) @bind.names right: (_) @bind.from)
    (augmented_assignment_expression left: (_) @bind.names right: (_) @bind.from)
    (update_expression (identifier) @bind.names)
  ] @bind)
] @bind.after)
(program (_ (variable_declarator name: (_) @bind.names value: (_) @bind.from) @bind))
(for_statement initializer: (_ (variable_declarator name: (_) @bind.names)) condition: (_) @bind.from body: (_) @bind.before) @bind
(for_in_statement left: (_) @bind.names right: (_) @bind.from body: (_) @bind.before) @bind
(_ name: (_)? @enter.name parameters: (formal_parameters) @enter.names body: (statement_block) @enter.before) @enter
(arrow_function parameter: (_) @enter.names body: (statement_block) @enter.before) @enter

((call_expression function: (member_expression object: (_) @add.name property: (_) @add.method) arguments: (arguments) @add.values) @add
  (#match? @add.method "^(push(Back|Front)?|unshift|add|set|enqueue|insert|offer)$"))
(yield_expression (_) @add.value) @add
(assignment_expression left: (subscript_expression) @write.item right: (_) @write.value) @write
(call_expression function: [(identifier) @call.name (member_expression property: (_) @call.name)] arguments: (arguments) @call.values) @call

(if_statement condition: (parenthesized_expression (_) @test.value)) @test
(while_statement condition: (parenthesized_expression (_) @test.value)) @test
((call_expression function: (member_expression object: (_) @scan.value property: (_) @scan.method)) @scan
  (#any-of? @scan.method "includes" "indexOf" "some" "find" "findIndex"))
(return_statement (_)? @return.from) @return
((expression_statement (call_expression function: (_) @print.function arguments: (_) @print.from)) @print
  (#eq? @print.function "console.log"))

[(identifier) (shorthand_property_identifier_pattern)] @variable
[(member_expression) (subscript_expression)] @not_declared
(assignment_pattern right: (_) @not_declared)
(object_assignment_pattern right: (_) @not_declared)
(pair_pattern value: (_) @not_declared)

(spread_element) @untraced
(expression_statement) @statement
