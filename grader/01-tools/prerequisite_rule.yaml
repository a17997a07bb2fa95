version: 1
title: Evaluate a rule without running it
order: 4
points: 3
function: MeetsRule
hints:
  - >-
    Draw a rule's tree with calc.Parse and calc.Draw, as the lesson does. Which kinds of node does a good rule have?
  - >-
    Write a function that calls itself, with a type switch over *ast.Ident, *ast.ParenExpr and *ast.BinaryExpr, and an
    error for all else. The size, a comment and an empty rule do not show in the tree, so look for those in the text.
  - >-
    Refuse a rule that is too long or holds a /, and accept a blank one, before you parse. For an Ident, match its Name
    against ^[A-Z]+[0-9]+$. For a BinaryExpr, evaluate both X and Y, return either's error, and then allow only
    token.LAND and token.LOR.
