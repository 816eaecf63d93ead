# Each recipe is a few operators (`do`; T is the table so far) and ways to ask for them (`say`).
# Slots name columns of the table: $num, $num2 numbers; $cat, $cat2 categories, with $val, $val2 among
# $cat's values; $text, $person, $date, $id, $any, $any2, $any3; $gap has blanks. In `do`, $num_ is the
# column as an expression writes it. $new and $new2 are new names, and $n, $k numbers.
# `shape` asks for a table of that shape, as the first step; `last` ends a chain.
- do: ['filter_rows(T, "$cat_ == ''$val''")']
  weight: 4
  say: [keep only the rows where $cat is $val, just the $val ones, filter to $cat = $val, I need the $val records, "limit it to $val", only $val $cat]
- do: ['filter_rows(T, "$cat_ != ''$val''")']
  say: [leave out $val, remove rows whose $cat is $val, everything except $val, exclude the $val ones]
- do: ["filter_rows(T, \"$cat_ in ['$val', '$val2']\")"]
  say: [keep $val and $val2, rows where $cat is $val or $val2]
- do: ['filter_rows(T, "$num_ > $n")']
  say: [keep rows with $num above $n, only where $num is more than $n, $num over $n, which have $num > $n]
- do: ['filter_rows(T, "$num_ >= $n")']
  say: [$num of at least $n, keep those with $num $n or more, drop rows with $num below $n]
- do: ['filter_rows(T, "$num_ < $n")']
  say: [rows where $num is under $n, keep $num less than $n]
- do: ['filter_rows(T, "$cat_ == ''$val'' and $num_ >= $n")']
  say: [$val rows with $num of $n or higher, keep rows where $cat == "$val" and $num >= $n]
- do: ['filter_rows(T, "$date_ >= ''2023-03-01'' and $date_ <= ''2023-03-31''")']
  say: [only March 2023 by $date, keep $date from 2023-03-01 to 2023-03-31]
- do: ['select(T, ["$any", "$any2"])']
  weight: 2
  last: true
  say: [show only $any and $any2, keep the columns $any and $any2, "I just need $any, $any2", return $any with $any2]
- do: ['select(T, ["$any", "$any2", "$any3"])']
  last: true
  say: ["output $any, $any2 and $any3", "only these columns: $any, $any2, $any3"]
- do: ['drop_columns(T, ["$any"])']
  say: [drop the $any column, remove $any, lose the column $any]
- do: ['drop_columns(T, ["$any", "$any2"])']
  say: [delete the columns $any and $any2, take out $any and $any2]
- do: ['rename(T, {"$any": "$new"})']
  say: [rename $any to $new, $any should be called $new]
- do: ['rename(T, {"$any": "$new", "$any2": "$new2"})']
  say: [rename $any as $new and $any2 as $new2, "new headers: $any becomes $new, $any2 becomes $new2"]
- do: ['sort(T, ["$any"])']
  say: [sort by $any, order the rows by $any, $any ascending]
- do: ['sort(T, ["$num"], ["$num"])']
  weight: 3
  last: true
  say: [sort by $num descending, highest $num first, rank from largest to smallest $num, order by $num from high to low]
- do: ['top_k(T, $k, "$num")']
  weight: 2
  last: true
  say: [top $k by $num, the $k_word with the largest $num, give me the $k highest $num rows]
- do: ['top_k(T, $k, "$num", True)']
  last: true
  say: [the $k lowest by $num, bottom $k_word on $num]
- do: ['aggregate(T, {"$new": "sum($num_)"}, ["$cat"])']
  weight: 4
  say: [total $num per $cat as $new, sum $num by $cat into $new, "add up $num for each $cat, calling it $new", "how much $num does each $cat have in all? name it $new"]
- do: ['aggregate(T, {"$num": "sum($num_)"}, ["$cat", "$cat2"])']
  say: [sum of $num by $cat and $cat2, group by $cat and $cat2 and total the $num]
- do: ['aggregate(T, {"$new": "mean($num_)"}, ["$cat"])']
  say: [average $num for each $cat as $new, mean $num by $cat in a column $new]
- do: ['aggregate(T, {"$new": "round(mean($num_), 2)"}, ["$cat"])']
  say: ["$new: the mean $num per $cat, rounded to 2 decimals", average $num by $cat to two places as $new]
- do: ['aggregate(T, {"$new": "min($num_)", "$new2": "max($num_)"}, ["$cat"])']
  say: [smallest $num ($new) and largest ($new2) in each $cat, min and max $num per $cat named $new and $new2]
- do: ['aggregate(T, {"$new": "count_distinct($text_)"}, ["$cat"])']
  weight: 2
  say: [number of distinct $text per $cat as $new, count unique $text values by $cat into $new]
- do: ['aggregate(T, {"$new": "sum($num_ * $num2_)"}, ["$cat"])']
  weight: 2
  say: [total of $num times $num2 per $cat as $new, "$new = $num * $num2, summed by $cat"]
- do: ['filter_rows(T, "$cat_ == ''$val''")', 'aggregate(T, {"$new": "sum($num_)"}, ["$cat2"])']
  weight: 2
  say: ["total $num by $cat2 for $val rows, as $new", "for $cat $val only, sum $num per $cat2 into $new"]
- do: ['count(T, ["$cat"])']
  weight: 2
  say: [count the rows per $cat, how many are there in each $cat, tally by $cat]
- do: ['count(T, ["$cat"], "$new")']
  say: [number of records by $cat as $new]
- do: ['statistics(T, ["$num", "$num2"])']
  last: true
  say: [describe $num and $num2, basic stats of $num and $num2]
- do: ['compute(T, "$new", "$num_ * $num2_")']
  weight: 2
  say: [add $new = $num * $num2, multiply $num by $num2 to get $new, new column $new as $num times $num2]
- do: ['compute(T, "$new", "$num_ - $num2_")']
  say: [$new is $num minus $num2, subtract $num2 from $num into $new]
- do: ['compute(T, "$new", "round($num_ / $num2_, 1)")']
  say: ["add $new, $num divided by $num2 to 1 decimal"]
- do: ['compute(T, "$new", "year($date_)")']
  say: [put the year of $date in $new, extract the year from $date as $new]
- do: ['compute(T, "$new", "$date_ - $date2_")']
  say: [days from $date2 until $date as $new, "$new: how many days $date is after $date2"]
- do: ["compute(T, \"$new\", \"'high' if $num_ > $n else 'low'\")"]
  say: ["add $new: high when $num exceeds $n, otherwise low"]
- do: [deduplicate(T)]
  weight: 3
  say: [remove duplicates, drop repeated rows, dedupe it, there are double entries; keep one of each, no row should appear twice]
- do: ['deduplicate(T, ["$text"])']
  say: [one row per $text, drop duplicates by $text]
- do: ['drop_nulls(T, ["$gap"])']
  weight: 2
  say: [drop rows with no $gap, remove those where $gap is missing, discard records with an empty $gap, skip the ones without $gap]
- do: [drop_nulls(T)]
  say: [drop incomplete rows, remove any row that has a blank]
- do: ['impute(T, "$gap", 0)']
  say: [fill missing $gap with 0, blank $gap should be zero, use 0 if $gap is empty]
- do: ['impute(T, "$gap", "$average")']
  say: [replace missing $gap with the $average, impute $gap by its $average]
- do: ['forward_fill(T, ["$cat"])']
  weight: 2
  shape: merged
  say: [fill $cat down, forward fill $cat, copy $cat into the blank cells below it, $cat is given once per block; carry it down]
- do: ['find_outliers(T, "$num")']
  say: [flag outliers in $num, mark unusual $num values]
- do: ['find_outliers(T, "$num", "drop")']
  say: [remove outliers of $num, take out rows with an extreme $num]
- do: ['find_bad_values(T, "$num", "$num_ >= 0", "blank")']
  say: [$num cannot be negative; blank the bad values]
- do: ['standardize_text(T, ["$text"], "$case")']
  weight: 3
  say: [make $text $case case, "convert $text to ${case}case", clean up $text and use $case case, $text in $case case]
- do: ['standardize_text(T, ["$text"])']
  say: [trim the spaces in $text, strip whitespace from $text]
- do: ['replace_values(T, "$cat", {"$val": "$new"})']
  say: [replace $val with $new in $cat]
- do: ['standardize_dates(T, "$date")']
  weight: 2
  say: [standardise $date, write $date as YYYY-MM-DD, fix the date format of $date, convert $date to ISO]
- do: ['standardize_dates(T, "$date", "%d/%m/%Y")']
  say: [format $date as DD/MM/YYYY]
- do: ['cast(T, "$money", "float")']
  weight: 2
  shape: money
  say: [convert $money to a number, $money is text with currency symbols; make it numeric, parse $money as float]
- do: ['cast(T, "$id", "text")']
  say: [treat $id as text]
- do: ['split_column(T, "$person", " ", ["$new", "$new2"])']
  say: [split $person into $new and $new2, divide $person at the space into $new and $new2]
- do: ['split_column(T, "$pair", "$sep", ["$part", "$part2"])']
  weight: 2
  shape: pair
  say: [split $pair into $part and $part2, $pair holds both $part and $part2; give each a column, cut $pair on the $sep_word to get $part and $part2]
- do: ['concatenate(T, ["$text", "$any"], "$new", "$sep")']
  weight: 2
  say: [combine $text and $any into $new with a $sep_word, 'join $text and $any with "$sep" as $new']
- do: ['explode(T, "$list", "$sep")']
  weight: 2
  shape: list
  say: [explode $list, a separate row for each of the $list, $list has multiple values per cell; put each on its own line]
- do: ['stack(T, ["$first"], "$new", "$new2")']
  weight: 3
  shape: wide
  say: ["unpivot into $first, $new and $new2", "melt everything but $first; names in $new, values in $new2", "go from wide to long: $first, $new, $new2"]
- do: [transpose(T)]
  shape: wide
  last: true
  say: [transpose it, swap rows and columns, turn the table on its side]
- do: ['wide_to_long(T, ["$stub", "$stub2"], "$new")']
  weight: 2
  shape: stubs
  say: ["reshape the $stub and $stub2 columns to long, suffix in $new", "one row per $new, with $stub and $stub2"]
- do: ['pivot(T, "$cat", "$num", ["$first"])']
  weight: 2
  shape: long
  last: true
  say: [pivot $cat into columns with $num for each $first, "a row per $first, a column per $cat, $num in the cells", spread $num across $cat by $first]
- do: ['pivot(T, "$cat", "$num", ["$cat2"], "sum")']
  last: true
  say: [cross table of total $num with $cat2 down and $cat across]
- do: ['lift_subtitles(T, "$new")']
  weight: 2
  shape: subtitles
  say: [turn the section title rows into a column $new, the subheadings between the rows belong in a $new column]
- do: ['join(T, "$other", ["$key"])']
  weight: 3
  shape: lookup
  say: [join with $other, add the $detail from $other, merge in $other on $key, bring in each row's $detail]
- do: ['join(T, "$other", ["$key"], how="left")']
  shape: lookup
  say: [left join $other, "attach $other, keeping rows with no match"]
- do: ['join(T, "$other", ["$key"], ["$other_key"])']
  weight: 3
  shape: renamed_lookup
  say: [match $key to $other_key in $other, add $detail from $other, combine it with $other]
- do: ['join(T, "$other", ["$key"])', 'aggregate(T, {"$new": "sum($num_)"}, ["$detail"])']
  weight: 2
  shape: lookup
  say: [total $num by $detail as $new, "$new: the sum of $num for every $detail"]
- do: ['join(T, "$other", ["$key"])', 'join(T, "$third", ["$third_key"])', "filter_rows(T, \"$num_ >= $n\")", 'aggregate(T, {"$new": "count_distinct($third_key_)"}, ["$detail"])']
  shape: two_lookups
  say: ["per $detail, how many different $third_key in $third have $num >= $n? call it $new"]
- do: ['join(T, "$other", ["$key"])', 'join(T, "$third", ["$third_key"])', "filter_rows(T, \"$third_cat_ == '$third_val'\")", 'aggregate(T, {"$new": "sum($num_)"}, ["$detail"])']
  weight: 2
  shape: two_lookups
  say: ["$new is total $num by $detail, where $third_cat is $third_val", "using all the tables, sum $num for each $detail as $new. Only include $third_val"]
- do: ['append(T, "$other")']
  weight: 2
  shape: twin
  say: [append $other, put both tables into one, add the rows of $other at the end]
- do: ['union(T, "$other")']
  shape: twin
  say: [union with $other, combine both tables without repeats]
