tables:
  owners: |
    OwnerID,Owner,Postcode
    7,Greta Holm,LS6 2AB
    8,Yusuf Kaya,LS11 9QT
    9,Bo Lind,BD1 4PP
    10,Ann Frey,LS6 1ZZ
  pets: |
    PetID,Pet Name,Species,Wt,Born,OwnerID
    1,Biscuit,dog,12.4 kg,2018-05-01,7
    2,Miso,Cat,4.1 kg,2021-08-19,8
    3,Rex,DOG,31 kg,2012-02-11,7
    4,Pip,rabbit,1.8 kg,unknown,9
    5,Luna,cat,5.3 kg,2016-10-30,
  treatments: |
    PetID,Treatment,Cost
    1,vaccine,48
    3,x-ray,190
    3,vaccine,48
    2,dental,260
requests:
  - query: Take the " kg" off the weights and make them numbers
    code: |
      var_1 = compute(table="pets", name="Wt", expression="number(replace(Wt, ' kg', ''))")
  - query: How many of each species? Careful, the case is inconsistent; use lower case.
    code: |
      var_1 = standardize_text(table="pets", columns=["Species"], case="lower")
      var_2 = count(table=var_1, by=["Species"])
  - query: What does each owner owe in total? Owner and Due.
    code: |
      var_1 = join(table="treatments", other="pets", on=["PetID"])
      var_2 = join(table=var_1, other="owners", on=["OwnerID"])
      var_3 = aggregate(table=var_2, values={"Due": "sum(Cost)"}, by=["Owner"])
  - query: Names of pets that never had a treatment
    code: |
      var_1 = join(table="pets", other="treatments", on=["PetID"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Treatment)")
      var_3 = select(table=var_2, columns=["Pet Name"])
  - query: Rows where Born isn't a valid date
    code: |
      var_1 = filter_rows(table="pets", condition="not is_date(Born)")
  - query: Blank any birth date that is not a real date
    code: |
      var_1 = find_bad_values(table="pets", column="Born", valid="is_date(Born)", action="blank")
  - query: Pet name with owner name. Strays with no owner should still be listed.
    code: |
      var_1 = join(table="pets", other="owners", on=["OwnerID"], how="left")
      var_2 = select(table=var_1, columns=["Pet Name", "Owner"])
  - query: Pet name with owner name, for the pets that have one.
    code: |
      var_1 = join(table="pets", other="owners", on=["OwnerID"])
      var_2 = select(table=var_1, columns=["Pet Name", "Owner"])
  - query: Owners by postal district
    schema:
      District:
        description: the postcode before the space
        requirements:
          - distinct
      Owners: count
    code: |
      var_1 = compute(table="owners", name="District", expression="split(Postcode, ' ', 0)")
      var_2 = count(table=var_1, by=["District"], name="Owners")
  - query: 'Vaccination record: vaccine treatments only.'
    schema:
      Pet Name: ''
      Owner: owner's name
      Cost: ''
    code: |
      var_1 = join(table="treatments", other="pets", on=["PetID"])
      var_2 = join(table=var_1, other="owners", on=["OwnerID"])
      var_3 = filter_rows(table=var_2, condition="Treatment == 'vaccine'")
  - query: owners with no pets on file, names
    code: |
      var_1 = join(table="owners", other="pets", on=["OwnerID"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(PetID)")
      var_3 = select(table=var_2, columns=["Owner"])
  - query: 'Owners with more than one pet: name and number of Pets'
    code: |
      var_1 = join(table="pets", other="owners", on=["OwnerID"])
      var_2 = count(table=var_1, by=["Owner"], name="Pets")
      var_3 = filter_rows(table=var_2, condition="Pets > 1")
  - query: Treatments over 100, priciest first
    code: |
      var_1 = filter_rows(table="treatments", condition="Cost > 100")
      var_2 = sort(table=var_1, by=["Cost"], descending=["Cost"])
  - query: Whose animal had an x-ray? Owner and postcode.
    code: |
      var_1 = join(table="treatments", other="pets", on=["PetID"])
      var_2 = join(table=var_1, other="owners", on=["OwnerID"])
      var_3 = filter_rows(table=var_2, condition="Treatment == 'x-ray'")
      var_4 = select(table=var_3, columns=["Owner", "Postcode"])
  - query: For each pet name, everything it's had done in one cell (History)
    code: |
      var_1 = join(table="treatments", other="pets", on=["PetID"])
      var_2 = aggregate(table=var_1, values={"History": "list(Treatment)"}, by=["Pet Name"])
  - query: Keep pets with a proper birth date and add Birth Year
    code: |
      var_1 = filter_rows(table="pets", condition="is_date(Born)")
      var_2 = compute(table=var_1, name="Birth Year", expression="year(Born)")
  - query: owners in an LS postcode
    code: |
      var_1 = filter_rows(table="owners", condition="startswith(Postcode, 'LS')")
  - query: Split Wt into Weight and Unit and show the heaviest animal
    code: |
      var_1 = split_column(table="pets", column="Wt", separator=" ", into=["Weight", "Unit"])
      var_2 = top_k(table=var_1, k=1, by="Weight")
  - query: Income from each species (lower-cased), highest first
    code: |
      var_1 = join(table="treatments", other="pets", on=["PetID"])
      var_2 = standardize_text(table=var_1, columns=["Species"], case="lower")
      var_3 = aggregate(table=var_2, values={"Income": "sum(Cost)"}, by=["Species"])
      var_4 = sort(table=var_3, by=["Income"], descending=["Income"])
  - query: drop pets with no owner id
    code: |
      var_1 = drop_nulls(table="pets", columns=["OwnerID"])
