; The places that report in a trace: see kata/languages/tracer.py.
(compound_statement (declaration (init_declarator declarator: (_) @bind.names value: (_) @bind.from) @bind) @bind.after)
(compound_statement (expression_statement [
  (assignment_expression left: (identifier) @bind.names right: (_) @bind.from)
  (assignment_expression left: (call_expression arguments: (_) @bind.names) right: (_) @bind.from)
  (update_expression (identifier) @bind.names)
  (comma_expression (assignment_expression left: (identifier) @bind.names right: (_) @bind.from))
] @bind) @bind.after)
(translation_unit (declaration (init_declarator declarator: (_) @bind.names value: (_) @bind.from) @bind))
(field_declaration declarator: (_) @bind.names default_value: (_) @bind.from) @bind
(for_statement initializer: (declaration (init_declarator declarator: (_) @bind.names))
  condition: (_) @bind.from body: (_) @bind.before) @bind
(for_range_loop declarator: (_) @bind.names right: (_) @bind.from body: (_) @bind.before) @bind
(function_definition declarator: (function_declarator declarator: (_) @enter.name parameters: (_) @enter.names)
  body: (compound_statement) @enter.before) @enter
(lambda_expression declarator: (_ parameters: (_) @enter.names) body: (_) @enter.before) @enter

((call_expression function: (field_expression argument: (_) @add.name field: (_) @add.method) arguments: (_) @add.values) @add
  (#match? @add.method "^((push|emplace)(_back|_front)?|insert|pb|eb)$"))
(assignment_expression left: (subscript_expression) @write.item right: (_) @write.value) @write
(call_expression function: (identifier) @call.name arguments: (_) @call.values) @call

(if_statement condition: (condition_clause value: (expression) @test.value)) @test
(while_statement condition: (condition_clause value: (expression) @test.value)) @test
((call_expression function: (_) @scan.function arguments: (argument_list .
  (call_expression function: (field_expression argument: (_) @scan.value)))) @scan
  (#match? @scan.function "^(std::)?(find|count)$"))
(return_statement (_)? @return.from) @return
((expression_statement [(binary_expression) (call_expression)] @print.from) @print
  (#match? @print.from "^(std::)?(cout|printf|puts)"))

[(identifier) (field_identifier)] @variable
[
  (subscript_expression) (field_expression) (function_declarator) (abstract_function_declarator)
  (attributed_declarator) (attribute_declaration) (attribute_specifier) (template_function) (template_type)
] @not_declared
(_ type: (_) @not_declared)
(_ size: (_) @not_declared)
(_ default_value: (_) @not_declared)
(binary_expression right: (_) @not_declared)

[(initializer_list) (subscript_argument_list)] @group
[(lambda_expression) (initializer_pair)] @untraced
(expression_statement) @statement
