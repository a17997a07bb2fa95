version: 1
title: Give every course a page
order: 2
points: 3
function: CourseResource
hints:
  - >-
    Start from addCalendar in the lesson's server.go. An mcp.ResourceTemplate has a URITemplate in place of a URI, and its
    handler has the same type.
  - >-
    The SDK does not hand you the code. Cut the fixed start off request.Params.URI, and decode the rest with
    url.PathUnescape. Write the page in a function of its own, which needs both the course and the whole list.
  - >-
    Find the course whose Code equals the decoded text, or return nil and mcp.ResourceNotFoundError(uri). For "Leads to",
    go through all the courses and keep the Code of each one for which slices.Contains(its Prerequisites, code). One
    helper can join either list with ", " and give "none" for an empty one.
