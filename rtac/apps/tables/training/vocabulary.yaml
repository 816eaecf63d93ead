# Cells of made-up tables, and the words round a request. `{a|b}` is a choice, as in recipes.yaml.
first_names: [Ada, Ben, Chloe, Dev, Eli, Fay, Gus, Hana, Ivo, Jun]
last_names: [Stone, Lopez, Kim, Novak, Reed, Sato, Weber, Diaz]
lists: {tags: [new, sale, eco], skills: [sql, excel, java], languages: [en, fr, es],
  toppings: [ham, egg, olive], topics: [tax, law, art], features: [wifi, pool, gym]}
# A column, its two parts, and values for each.
pairs:
  - [location, town, state, [Austin, Reno], [TX, NV]]
  - [route, from, to, [AMS, OSL], [ROM, LIS]]
  - [dims, width, depth, [20, 35], [40, 60]]
  - [slot, weekday, room, [Mon, Tue], [A1, B7]]
  - [code, prefix, number, [AB, XK], [104, 377]]
  - [variant, colour, size, [red, blue], [S, XL]]
periods:
  - [quarter, Q1, Q2, Q3]
  - [year, "2019", "2020", "2021"]
  - [month, Jan, Feb, Mar]
  - [month, apr, may, jun]
  - [weekday, Mon, Tue, Wed]
  - [subject, math, art, music]
  - [round, "1", "2", "3"]
new_names: [label, ref, info, key, tag, result, figure, out, group, detail, Summary, heading]
bands: [[high, low], [big, small], [pass, fail], ["yes", "no"], [premium, standard]]
opening: "{||||||||||||||||please |quick one: |here is what I need: |for my report, |this export is a mess. |my manager asked for this: }"
source: "{in $table, |from $table, |using the $table table, |take $table and |$table: |for the $rows, }"
link: "{, then |. Then | and |, and |, |; |. }"
naming: "{ as $name| as $name|, as $name|, called $name|, named $name| in a column $name|; call it $name| ($name)|, in a column called $name|. Name the column $name}"
# A filter's rows: asked for alone, and as the scope of another step.
keeping: "{keep only the $those|keep $those|only $those|show me the $those|list all $those|I want just the $those|give me the $those|find $those|$those|filter to $those|which are the $those?}"
scope: "{, for $those only|, counting only $those| among the $those| for the $those|. Only include $those|, looking just at $those}"
