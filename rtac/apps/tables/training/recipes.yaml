# A recipe is a few operators (`do`; T is the table so far) and ways to ask for them (`say`, one a
# line; `{a|b}` is a choice). A chain takes recipes in the order of these stages.
#
# Slots name columns: $num, $cat (with the values $val and $val2), $label, $date, $id, $gap (it has
# blanks) and $any; $num2 is a second one. `$num_` is as an expression writes it, and `$cats` plural.
# $row is what a row stands for, $n and $k are numbers, and $new is a new name.
#
# `shape` asks for such a table, as the first step. `names` are for the column that a recipe makes:
# one is $name, and $as gives it in words. `those` words a filter as a noun, `columns` is a schema,
# and `last` ends a chain. With `across`, the columns may lie in tables that must be joined first.
# A recipe with `parts` draws $expr, $what and $name, and $expr2 and so on, from that list below.
stages:
  reshape:
    - do: stack(T, ["$first"], "$period", "$measure")
      shape: wide
      weight: 6
      columns: {$first: "", $period: "{$heading, $heading2 and so on|the old column's name|}", $measure: "{the value|for that $period|}"}
      say: |
        {unpivot|melt|reshape|stack} {it|this|the $period columns} {into|to} $first, $period{,| and} $measure
        {one row|a row|one line} {per|for each} $first and $period, with {the value in|the numbers under|a column} $measure
        the $periods are {spread across|in separate} columns; {I want them|put them} in a $period column, with the {figures|values} in $measure
        {make it long|long format|go from wide to long|tidy this}{:|, with columns} $first, $period, $measure
        turn the {$heading to $heading3|$period} columns into rows{:|, with} {names|headers} in $period and values in $measure
    - do: stack(T, ["$first", "$cat"], "$period", "$measure")
      shape: wide_with_category
      weight: 2
      say: |
        {unpivot|melt|stack} the $period columns into $period and $measure{|, keeping $first and $cat}
        {a long table|one row per $period}, with {columns |}$first, $cat, $period and $measure
    - do: transpose(T)
      shape: wide
      weight: 2
      last: true
      say: |
        {transpose|flip|rotate} {it|the table|$table}{|, so that each $first is a column}
        {swap|switch} {the |}rows and columns
        {it is sideways|it's the wrong way round}: the {rows should be columns|first column should be the header}
    - do: wide_to_long(T, ["$stub", "$stub2"], "$period")
      shape: stubs
      weight: 3
      say: |
        {reshape|turn} the $stub and $stub2 columns {to long|into rows}, with the {suffix|ending} in $period
        one row per {$first and |}$period, with {columns |its |}$stub and $stub2
        there is a $stub and a $stub2 column for every $period; {make it long|stack them}{|: $first, $period, $stub, $stub2}
    - do: pivot(T, "$cat", "$num", ["$first"])
      shape: long
      weight: 5
      last: true
      say: |
        {pivot|spread|turn} {$cat|the $cats} into columns{ of| holding|, filled with} $num{|, one row per $first}
        {a|one} row {per|for each} $first{,| and} {a|one} column {per|for each} $cat{|, $num in the cells|, showing $num}
        {make it wide|wide format|pivot this}{:|, so that} each $cat {gets|has} its own column
        put each $first's $num for $val and $val2 side by side
    - do: pivot(T, "$first", "$second")
      shape: fields
      last: true
      say: |
        {these are|it holds} $first and $second pairs; {make|I want} a column {of|for} each $first
        one row per $row, with the $firsts as {columns|headers}
    - do: pivot_every(T, "$first", ["$field", "$field2", "$field3"])
      shape: one_column
      weight: 2
      last: true
      say: |
        every {3|three} {rows|lines|cells} {are|make} one {record|$row}: $field, $field2, $field3
        {it is all in one column|the list repeats}{:|, in the order} $field, $field2, $field3. {Make a proper table|Give each a column}
    - do: lift_subtitles(T, "$name")
      shape: subtitles
      weight: 2
      names: [section, group, $heading]
      say: |
        {turn|move|lift} the {section titles|heading rows|subheadings|subtitle rows} into a column {called |}$name
        {some rows are just|the $rows are listed under} {headings|a $name heading}; {put those in|make that} a $name column
    - do: explode(T, "$list", "$sep")
      shape: list
      weight: 4
      say: |
        {explode|unnest|expand} {the |}$list
        {one|a separate} {row|line} {per|for each} {$item|$row and $item|of the $list}
        $list {has|holds} several {values|items}{| separated by $sep_words}; {put each on its own row|split them into rows}
        {split|break} {up |}the $list so that each $item {gets|has} its own row
    - do: |
        explode(T, "$list", "$sep")
        count(T, ["$list"], "$name")
      shape: list
      names: [count, n, $table]
      say: "{how many $rows have|count the $rows for} each $item$as"
  combine:
    - do: append(T, "$other")
      shape: twin
      weight: 4
      say: |
        {append|add} {the rows of |}$other {to|below|at the end of} $table
        {put|combine|stack|merge|concatenate} {both tables|the two files|$table and $other|the two lists} {into one|together|in a single table}
        all the $rows {from both files|of $table and $other} in one {list|table}
    - do: union(T, "$other")
      shape: twin
      weight: 2
      say: |
        {the |}union of {$table and $other|the two}
        {combine|merge|stack} {both tables|the two lists|$table and $other}{ without repeats|, with no duplicates|, listing each $row once}
    - do: join(T, "$other", $keys)
      shape: lookup
      weight: 6
      say: |
        {join|merge|combine|match} {$table|the $rows} {with|to} {$other|their $other_rows}{|| on $key}
        {add|attach|bring in|look up} {the|each} $other_row{'s| } {details|information} {to|for} {each $row|the $rows}
        {enrich|extend} $table with {the columns of|the data in} $other
    - do: join(T, "$other", $keys, how="left")
      shape: lookup
      weight: 3
      say: |
        left join {$table with|$table to} $other
        {add|attach|join} {$other|the $other_row details} to {$table|the $rows}, {keeping|and keep|but don't lose} {$rows with no match|those without a $other_row}
        {all|every one of the} $rows with their $other_row, {even if there is none|whether or not it is found}
    - do: |
        join(T, "$other", $keys)
        select(T, ["$own", "$detail", "$own2"])
      shape: lookup
      weight: 3
      last: true
      columns: {$own: "{|of the $row}", $detail: "{of the $other_row|from $other|}", $own2: ""}
      say: |
        {list|show} each $row's $own, {its $other_row's|the} $detail and {the |}$own2
        {I need|give me|a table of} $own, $detail{| (from $other)} and $own2{| for every $row}
  clean:
    - do: deduplicate(T)
      weight: 4
      say: |
        {remove|drop|delete|get rid of|take out} {the |any |}{duplicates|duplicate $rows|repeated rows|exact copies}
        {dedupe|deduplicate} {it|$table|the $rows}
        some $rows {were entered|appear|got exported} twice{; keep one of each|, fix that}
    - do: deduplicate(T, ["$key_like"])
      weight: 2
      columns: {$any: "", $key_like: "{first row of each; |}distinct"}
      say: |
        {keep |}{one|only the first|a single} {row|$row} {per|for each} $key_like
        {drop|remove} {duplicates by|repeats of the same|rows that repeat a} $key_like
        {each|every} $key_like should appear {only |}once
    - do: deduplicate(T, ["$key_like"], "last")
      say: "{keep|take} {only |}the last {row|entry} {per|for each} $key_like"
    - do: drop_nulls(T, ["$gap"])
      shape: gap
      weight: 4
      columns: {$any: "", $gap: "{rows without one are left out; |}non-null"}
      say: |
        {drop|remove|discard|skip|leave out|throw away} {the |}$rows {with no $gap|without a $gap|where $gap is missing|whose $gap is blank|that lack a $gap|with an empty $gap}
        {keep only|I only want} $rows {that have a $gap|where $gap is filled in}
    - do: drop_nulls(T)
      say: "{drop|remove|delete} {incomplete $rows|any row that has a blank|rows with missing values|every $row with an empty cell}"
    - do: impute(T, "$gap", $filler)
      shape: gap
      weight: 3
      say: |
        {fill|replace} {missing|blank|empty} {$gap|$gaps|$gap values} with $filler_word
        {where|if|when} $gap is {empty|missing|not given}, {use|put|write} $filler_word
        {treat|count} a {missing|blank} $gap as $filler_word
    - do: impute(T, "$num", "$average")
      weight: 3
      say: |
        {fill in|replace|impute} {the |}{missing|blank} {$num|$nums} {with|using} the $average_word{| $num}
        some $rows have no $num; {give them|use} the $average_word
    - do: impute(T, "$cat", "mode")
      say: "{fill|replace} {gaps in|blank|missing} $cat with the most {common|frequent} {one|value}"
    - do: forward_fill(T, ["$cat"])
      shape: merged
      weight: 3
      say: |
        {fill|copy|carry} {the |}$cat down{|wards| into the blanks| to the rows below}
        forward{ |-}fill $cat
        $cat is only {written|given} {once per block|on the first row of each group}; {repeat it on every row|fill in the rest}
        {blank|empty} $cats {mean the same as above|should take the previous value|come from merged cells, fill them}
    - do: find_outliers(T, "$num")
      say: "{flag|mark|point out} {outliers in $num|unusual $nums|the $rows with an extreme $num}"
    - do: find_outliers(T, "$num", "drop")
      weight: 2
      say: "{remove|drop|exclude|get rid of} {the $num outliers|outliers in $num|$rows whose $num is an outlier|$rows with an abnormal $num}"
    - do: find_bad_values(T, "$num", "$num_ >= 0", "blank")
      say: "{$num cannot be negative; blank the bad values|clear any negative $num, but keep the row}"
    - do: standardize_text(T, ["$text"], "$case")
      shape: untidy
      weight: 6
      say: |
        {make|put|write} {the |all |}{$text|$texts} $case_word
        {convert|change|normalise} {the |}$text {column |}to $case_word
        {clean up|tidy|trim} {the |}$texts{ and use|:|, all in} $case_word
        $text is {typed inconsistently|a mix of cases}{;|,} {make it|I want} $case_word
    - do: standardize_text(T, ["$text"])
      shape: untidy
      say: "{trim|strip|remove} {the |stray |extra }{spaces|whitespace} {in|from|around} {the |}$text"
    - do: 'replace_values(T, "$cat", {"$val": "$new"})'
      say: "{replace $val with $new in $cat|in $cat, change $val to $new|$cat $val should read $new}"
    - do: 'replace_values(T, "$cat", {"$val": "$band", "$val2": "$band2"})'
      say: "{recode|map|relabel} $cat{:|, so that} $val {becomes|is|to} $band and $val2 $band2"
    - do: standardize_dates(T, "$date")
      shape: mixed_dates
      weight: 4
      say: |
        {standardise|normalize|fix|unify} {the |}{$date|$date format|dates}{| to YYYY-MM-DD| as ISO}
        {write|convert|put} {every |the |}$date {as|in} {YYYY-MM-DD|ISO format|year-month-day}
        the {dates|$dates} {are in different formats|are all over the place}; make them {consistent|ISO|yyyy-mm-dd}
    - do: standardize_dates(T, "$date", "$format")
      weight: 2
      say: "{format|show|rewrite} {the |}$date {as|in the form} $format_word"
    - do: cast(T, "$money", "float")
      shape: money
      weight: 4
      say: |
        {convert|turn|change} {the |}$money {to|into} {a number|numbers|plain numbers|a float}
        $money {is text|has currency signs|has symbols and commas}; make it numeric
        {strip|remove} the currency {sign|symbols} from $money{| so I can add it up}
    - do: cast(T, "$money", "float", True)
      shape: bad_numbers
      say: "make $money {numeric|a number}{, and blank whatever is not|; anything unreadable becomes empty}"
    - do: cast(T, "$id", "text")
      say: "{treat|store} $id as {text|a string}"
    - do: split_column(T, "$person", " ", ["$first_name", "$last_name"])
      weight: 3
      say: "{split|separate|break|divide} {the |}$person {into|in two:|at the space into} $first_name and $last_name"
    - do: split_column(T, "$pair", "$sep", ["$part", "$part2"])
      shape: pair
      weight: 3
      say: |
        {split|separate|break up} {the |}$pair {column |}into $part and $part2
        $pair {holds|contains} both $part and $part2; {give each a column|pull them apart}
        {cut|split} $pair {on|at} the $sep_word to get $part and $part2
    - do: 'rename(T, {"$any": "$new"})'
      weight: 2
      columns: {$new: "{the $any|the $row's $any|same as $any}", $any2: ""}
      say: "{rename $any to $new|$any should be called $new|call the $any column $new|change the header $any to $new}"
    - do: 'rename(T, {"$any": "$new", "$any2": "$new2"})'
      columns: {$new: "{the |}$any", $new2: "{the |its }$any2"}
      say: "{rename $any to $new and $any2 to $new2|new headers: $any becomes $new, $any2 becomes $new2}"
  filter:
    - do: filter_rows(T, "$cat_ == '$val'")
      weight: 10
      across: true
      columns: {$any: "", $any2: ""}
      those: "{$val $rows|$val $rows|$rows {where|whose} $cat is $val|$rows {in|from|with} $val|$rows with $cat $val|$rows in the $val $cat}"
    - do: filter_rows(T, "$cat_ != '$val'")
      weight: 3
      those: "$rows {that are not $val|outside $val|whose $cat isn't $val}"
      say: "{leave out|exclude|drop|remove|ignore|everything except} {the $val $rows|the $val ones|$rows whose $cat is $val}"
    - do: filter_rows(T, "$cat_ in ['$val', '$val2']")
      weight: 2
      those: "{$val {and|or} $val2 $rows|$rows {where $cat is|in|from} {either |}$val or $val2}"
    - do: filter_rows(T, "$num_ > $n")
      weight: 4
      across: true
      those: "$rows {with $num|with a $num|whose $num is|where $num is} {above|over|more than|greater than|higher than|>} $n"
    - do: filter_rows(T, "$num_ >= $n")
      weight: 3
      those: "$rows {with $num of at least $n|with at least $n $num|where $num is $n or more|whose $num reaches $n}"
      say: "{drop|remove} {$rows|anything} with $num {below|under} $n"
    - do: filter_rows(T, "$num_ < $n")
      weight: 2
      those: "$rows {with $num|whose $num is|where the $num is} {below|under|less than|lower than} $n"
    - do: filter_rows(T, "$num_ <= $n")
      those: "$rows with {$num of at most $n|$n $num or less|$num no more than $n}"
      say: "{drop|remove} $rows with $num {above|over} $n"
    - do: filter_rows(T, "$num_ >= $n and $num_ <= $n2")
      those: "$rows with $num {between $n and $n2|from $n to $n2}{| inclusive}"
    - do: filter_rows(T, "$num_ $sign $num2_")
      those: "$rows {where|whose} $num is $sign_word {their |the |}$num2"
    - do: filter_rows(T, "$cat_ == '$val' and $num_ $sign $n")
      weight: 4
      across: true
      those: "{$val $rows with|$rows in $val that have|$rows where $cat is $val and} $num $sign_word $n"
    - do: filter_rows(T, "$cat_ == '$val' or $num_ $sign $n")
      those: "$rows that {are|are either} $val or have $num $sign_word $n"
    - do: filter_rows(T, "$cat_ == '$val' and $cat2_ == '$cat2_val'")
      across: true
      those: "$val $rows {with $cat2|whose $cat2 is|in} $cat2_val"
    - do: filter_rows(T, "$num_ > mean($num_)")
      those: "$rows with {above-average $num|$num over the mean}"
    - do: filter_rows(T, "is_blank($gap_)")
      shape: gap
      those: "$rows {that have no $gap|where $gap is missing}"
    - do: filter_rows(T, "contains($label_, '$word')")
      those: "$rows whose $label {contains|includes|mentions} $word"
    - do: filter_rows(T, "year($date_) == $year")
      weight: 2
      those: "$rows {with $date in|from|dated} $year"
    - do: filter_rows(T, "year($date_) == $year and month($date_) == $month")
      weight: 2
      those: "$rows {with $date in|from|in|of} $month_word $year"
    - do: filter_rows(T, "$date_ >= '$day'")
      weight: 2
      those: "$rows {with $date on or after $day_word|since $day_word|from $day_word onwards}"
    - do: filter_rows(T, "$date_ < '$day'")
      those: "$rows {with $date |dated |}{before|earlier than} $day_word"
  compute:
    - do: compute(T, "$name", "$expr")
      parts: formulas
      weight: 22
      across: true
      columns: {$key_like: "{|of the $row}", $name: $what}
      say: |
        {add|create|make} {a column|a new column|a field} {called |named |}$name{:|, which is| with| holding| for} $what
        {work out|calculate|compute|add|get} $what{| for each $row}$as
        {give each $row a|I need a column|add} $name{ =|:|, that is} $what
    - do: concatenate(T, ["$text", "$any"], "$new", "$sep")
      weight: 2
      say: |
        {combine|join|glue|merge} $text and $any into {a column |}$new{,|} {with|separated by} a $sep_word
        {add|build} $new from $text and $any, with "$sep" between
    - do: concatenate(T, ["$first_name", "$last_name"], "$name")
      shape: two_names
      names: [full_name, person, display_name]
      say: "{combine|join|put together} {$first_name and $last_name|the first and last names}{| with a space}$as"
  summarise:
    - do: 'aggregate(T, {"$name": "$expr"}, ["$group"])'
      parts: summaries
      weight: 28
      across: true
      columns: {$group: "{|the $group|each $group; distinct|one row each; distinct; non-null}", $name: "$what{| in it| for that $group}"}
      say: |
        {|give me |show |I need |calculate |work out }$what {per|by|for each|for every|in each} $group$as
        {for each|per|by} $group, {|find |get |report }$what$as
        what is $what {per|for each|in each} $group$as
        {group|summarise|break down} {the $rows |}by $group{ with|:| and give} $what$as
        {one row per|a table of|list each} $group {with|and} $what$as
        $what {per|by|for each} $group{. Columns:|, with columns|:} $group{,| and} $name
    - do: 'aggregate(T, {"$name": "$expr", "$name2": "$expr2"}, ["$group"])'
      parts: summaries
      weight: 8
      across: true
      columns: {$group: "{|distinct}", $name: $what, $name2: $what2}
      say: |
        {for each|per|by} $group{,|:} $what {as $name|($name)} and $what2 {as $name2|($name2)}
        $what and $what2 {per|for each|by} $group, {as|named|called|in columns} $name and $name2
    - do: 'aggregate(T, {"$name": "$expr"}, ["$cat", "$cat2"])'
      parts: summaries
      weight: 4
      across: true
      columns: {$cat: "", $cat2: "", $name: $what}
      say: "$what {by|per|for each|for every combination of} $cat and $cat2$as"
    - do: 'aggregate(T, {"$name": "$expr"})'
      parts: summaries
      weight: 2
      last: true
      say: "{just one number: $what|$what over everything|overall, what is $what}$as"
    - do: 'aggregate(T, {"$num": "sum($num_)"}, ["$group"])'
      weight: 4
      across: true
      say: "{total|sum|add up|sum up} {the |}$num {by|per|for each} $group{||, keeping the column name}"
    - do: |
        compute(T, "$unit", "$unit($date_)")
        aggregate(T, {"$name": "$expr"}, ["$unit"])
      parts: summaries
      weight: 4
      columns: {$unit: "{of|from the} $date", $name: $what}
      say: "$what {per|by|for each} $unit{| of $date}{$as|, as columns $unit and $name}"
    - do: count(T, ["$group"])
      weight: 3
      across: true
      say: "{count the $rows|how many $rows are there|number of $rows|tally the $rows} {per|by|in each|for each} $group"
    - do: count(T, ["$group"], "$name")
      weight: 5
      across: true
      names: [n, $table, num_$table, $one_count, total]
      say: "{count the $rows per $group|how many $rows does each $group have|how many $rows in each $group|count how often each $group occurs}$as"
    - do: pivot(T, "$cat", "$num", ["$cat2"], "$combine")
      weight: 3
      last: true
      say: |
        {a cross table|a pivot table|a matrix} of $combine_word $num{,|:} $cat2 {down the side|as rows} and $cat {across|as columns}
        $combine_word $num {per|for each} $cat2, with {a|one} column {per|for each} $cat
    - do: statistics(T, ["$num", "$num2"])
      last: true
      say: "{describe|basic stats of|summary statistics for} $num and $num2"
    - do: statistics(T, ["$num"])
      last: true
      say: "{descriptive statistics|the usual summary stats} {of|for} $num"
    - do: |
        select(T, ["$cat"])
        deduplicate(T)
      last: true
      say: "{list the|what are the|just the} {distinct|different|unique} $cats"
  order:
    - do: sort(T, ["$any"])
      weight: 3
      say: "{sort|order|arrange it|sorted|sort the $rows} by $any{|| ascending|, from first to last}"
    - do: sort(T, ["$num"], ["$num"])
      weight: 6
      say: |
        {sort|order|rank|sorted|sort them|rank the $rows} by $num{ descending|, highest first| from high to low|, biggest at the top}
        {highest|largest|biggest} $num first
    - do: sort(T, ["$num"])
      weight: 2
      say: "{{lowest|smallest} $num first|{sort|order} by $num from low to high}"
    - do: sort(T, ["$date"], ["$date"])
      say: "{newest|latest|most recent} {$date |}first"
    - do: sort(T, ["$cat", "$num"], ["$num"])
      say: "{sort|order} by $cat{, then by| and within it by} $num {descending|from high to low}"
    - do: top_k(T, $k, "$num")
      weight: 7
      columns: {$text: "", $num: ""}
      say: |
        {the |keep the |show the |only the }top $k_word {$rows |}by $num
        {the|which|give me the|find the} $k_word {$rows |}{with|that have} the {highest|largest|most|biggest} $num
    - do: top_k(T, 1, "$num")
      say: "{which one has|the single $row with|keep only the one with} the {highest|most|greatest} $num"
    - do: top_k(T, $k, "$num", True)
      weight: 3
      say: "{the $k_word $rows with the {lowest|smallest|least}|bottom $k_word by|the $k_word lowest by} $num"
    - do: filter_rows(T, "$made_ $sign $n")
      weight: 3
      say: "{keep only those|only the ones|show just those} {with|that have} $made $sign_word $n"
  choose:
    - do: select(T, ["$any", "$any2"])
      weight: 6
      across: true
      say: |
        {show|keep|return|output|list} {only |just |}{the |their |}$any and $any2{|| columns}
        {I only need|all I want is|just} $any and $any2
    - do: select(T, ["$any", "$any2", "$any3"])
      weight: 3
      across: true
      say: "{output|keep|only these columns:|give me|with the columns} $any, $any2{,| and} $any3"
    - do: drop_columns(T, ["$any"])
      weight: 2
      say: "{drop|remove|delete|hide|get rid of|I don't need} the $any {column|field}"
    - do: drop_columns(T, ["$any", "$any2"])
      say: "{delete the columns|take out|everything except the columns|without} $any and $any2"

summaries:
  - {do: sum($num_), weight: 8, names: [total, total_$num, $num_sum, $num], say: "{the |}{total $num|sum of $num|total $num of the $rows|combined $num}"}
  - {do: mean($num_), weight: 5, names: [average, avg_$num, mean_$num], say: "{the |}{average|mean} $num{|| of the $rows}"}
  - {do: "round(mean($num_), $places)", weight: 2, names: [avg, avg_$num], say: "the {average|mean} $num {rounded |}to $places_word"}
  - {do: median($num_), names: [median_$num, mid], say: "the median $num"}
  - {do: max($num_), weight: 2, names: [max_$num, highest, peak, best], say: "the {highest|largest|maximum|top} $num"}
  - {do: min($num_), weight: 2, names: [min_$num, lowest], say: "the {lowest|smallest|minimum} $num"}
  - {do: max($date_), names: [latest, last_date], say: "the {latest|most recent} $date"}
  - {do: min($date_), names: [earliest, first_date], say: "the {earliest|first} $date"}
  - {do: count(), weight: 4, names: [n, count, $table, n_$table], say: "{the number of $rows|a count of $rows|the $row count}"}
  - {do: count_distinct($thing_), weight: 3, names: [distinct_$thing, n_unique, variety], say: "the {number|count} of {distinct|different|unique} $things"}
  - {do: sum($num_ * $num2_), weight: 4, names: [total, worth, turnover, total_value], say: "{the sum of $num times $num2|the total of $num * $num2|the total value ($num x $num2)|$num times $num2, summed}"}
  - {do: sum($num_) / sum($num2_), names: [ratio, rate], say: "total $num {divided by|over} total $num2"}

formulas:
  - {do: $num_ * $num2_, weight: 4, names: [total, worth, line_total, product], say: "$num {times|*|x|multiplied by} $num2"}
  - {do: $num_ - $num2_, weight: 2, names: [diff, margin, remaining, change], say: "{$num minus $num2|$num less $num2|$num - $num2|the difference between $num and $num2}"}
  - {do: $num_ + $num2_, weight: 2, names: [total, combined], say: "{$num plus $num2|the sum of $num and $num2}"}
  - {do: $num_ / $num2_, names: [ratio, per_unit], say: "$num {divided by|per|over} $num2"}
  - {do: "round($num_ / $num2_, $places)", names: [ratio, share], say: "$num {divided by|/} $num2, {rounded |}to $places_word"}
  - {do: "round($num_, $places)", names: [rounded], say: "$num rounded to $places_word"}
  - {do: $num_ * $k, names: [scaled, projected], say: "$num {times|multiplied by} $k_word"}
  - {do: $num_ * $raise, names: [new_$num, gross], say: "$num {plus|increased by|with an extra} $percent%"}
  - {do: $num_ / sum($num_) * 100, names: [pct, share], say: "$num as a percentage of the total"}
  - {do: $unit($date_), weight: 3, names: [$unit], say: "the $unit {of|from} {the |}$date"}
  - {do: $date2_ - $date_, weight: 3, names: [days, duration, lag], say: "the {number of |}days {from $date to|between $date and} $date2"}
  - {do: "'$band' if $num_ $sign $n else '$band2'", weight: 3, names: [band, class, flag], say: "$band {if|when|where} $num is $sign_word $n{, otherwise|, else| and otherwise} $band2"}
  - {do: $num_ $sign $n, names: [flag, is_match], say: "whether $num is $sign_word $n"}
  - {do: "$label_[:$k]", names: [short, abbr], say: "the first $k_word {letters|characters} of $label"}
  - {do: "split($email_, '@', 1)", weight: 3, names: [domain, host], say: "the {part of $email after the @|domain of the $email}"}
  - {do: digits($phone_), weight: 3, names: [$phone, digits], say: "{just the digits of $phone|$phone with everything but digits removed}"}
