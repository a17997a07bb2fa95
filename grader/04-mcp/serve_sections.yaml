version: 1
title: Serve a tool over MCP
order: 1
points: 3
function: ServeSections
hints:
  - Start from addDateTool in the lesson's server.go. You need two structs of your own, one for the arguments and one for the result.
  - >-
    Leave InputSchema out, and mcp.AddTool generates it from the argument struct's tags. The json tag gives the name,
    omitempty makes the argument optional, and the jsonschema tag is its description. Your function returns nil, the
    result struct and an error. The SDK turns that error into a result marked IsError.
  - >-
    Look the code up with the two-value form, since a known course may have no sections. If it is missing, return an
    error with the code and slices.Sorted(maps.Keys(timetable)). Otherwise start from []Section{}, which is not nil, and
    append each section unless open_only is true and SeatsLeft is below 1.
