; What TypeScript adds to trace.scm.
[(type_annotation) (type_assertion)] @not_declared
(as_expression (type) @not_declared)
(required_parameter value: (_) @not_declared)
(optional_parameter value: (_) @not_declared)
