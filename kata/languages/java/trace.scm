; The places that report in a trace: see kata/languages/tracer.py.
(block (local_variable_declaration (variable_declarator name: (_) @bind.names value: (_) @bind.from) @bind) @bind.after)
(block (expression_statement [
  (assignment_expression left: (identifier) @bind.names right: (_) @bind.from)
  (update_expression (identifier) @bind.names)
] @bind) @bind.after)
(field_declaration (variable_declarator name: (_) @bind.names value: (_) @bind.from) @bind)
(for_statement init: (local_variable_declaration (variable_declarator name: (_) @bind.names value: (_)))
  condition: (_) @bind.from body: (_) @bind.before) @bind
(enhanced_for_statement name: (_) @bind.names value: (_) @bind.from body: (_) @bind.before) @bind
(method_declaration name: (_) @enter.name parameters: (_) @enter.names body: (_) @enter.before) @enter

((method_invocation object: (_) @add.name name: (_) @add.method arguments: (_) @add.values) @add
  (#match? @add.method "^((add|offer)(First|Last)?|push|put|putIfAbsent|enqueue)$"))
(assignment_expression left: (array_access) @write.item right: (_) @write.value) @write
(method_invocation name: (_) @call.name arguments: (_) @call.values) @call

(if_statement condition: (parenthesized_expression (_) @test.value)) @test
(while_statement condition: (parenthesized_expression (_) @test.value)) @test
((method_invocation object: (_) @scan.value name: (_) @scan.method) @scan (#eq? @scan.method "contains"))
(return_statement (_)? @return.from) @return
((expression_statement (method_invocation name: (_) @print.method arguments: (_) @print.from)) @print
  (#match? @print.method "^print"))

(identifier) @variable
(formal_parameter type: (_) @not_declared)
(modifiers) @not_declared
(spread_parameter [(generic_type) (array_type)] @not_declared)

[(lambda_expression) (method_reference)] @untraced
(expression_statement) @statement
