tables:
  patients: |
    id,full_name,dob,mobile,plan
    11,ana ruiz,1988-06-01,(0161) 555-0101,NHS
    12,TOM BECK ,2011-09-17,0161 555 0144,Private
    13,Li Wen,1959-01-23,,NHS
    14,Omar Aziz,1995-12-02,0161.555.0190,Private
  appointments: |
    appt_no,pt_id,appt_dt,dentist,procedure,fee_gbp,attended
    1,11,2025-03-03,Okafor,filling,120,Y
    2,12,2025-03-04,Lind,checkup,45,N
    3,11,2025-04-11,Okafor,checkup,45,Y
    4,13,2025-04-15,Lind,crown,610,Y
    5,12,2025-05-06,Lind,checkup,,Y
requests:
  - query: Who didn't show up? I need their name and mobile.
    code: |
      var_1 = join(table="appointments", other="patients", on=["pt_id"], other_on=["id"])
      var_2 = filter_rows(table=var_1, condition="attended == 'N'")
      var_3 = select(table=var_2, columns=["full_name", "mobile"])
  - query: Patient names are a mess, make them Proper Case
    code: |
      var_1 = standardize_text(table="patients", columns=["full_name"], case="title")
  - query: strip everything but the numbers out of the phone column
    code: |
      var_1 = compute(table="patients", name="mobile", expression="digits(mobile)")
  - query: What has each dentist billed for appointments people actually came to? Name it billed.
    code: |
      var_1 = filter_rows(table="appointments", condition="attended == 'Y'")
      var_2 = aggregate(table=var_1, values={"billed": "sum(fee_gbp)"}, by=["dentist"])
  - query: Keep just each patient's most recent appointment, oldest of those first.
    code: |
      var_1 = sort(table="appointments", by=["appt_dt"])
      var_2 = deduplicate(table=var_1, columns=["pt_id"], keep="last")
  - query: registered patients with no appointment at all - name only
    code: |
      var_1 = join(table="patients", other="appointments", on=["id"], other_on=["pt_id"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(appt_no)")
      var_3 = select(table=var_2, columns=["full_name"])
  - query: Average fee for NHS versus private patients, avg_fee, to 2 dp
    code: |
      var_1 = join(table="appointments", other="patients", on=["pt_id"], other_on=["id"])
      var_2 = aggregate(table=var_1, values={"avg_fee": "round(mean(fee_gbp), 2)"}, by=["plan"])
  - query: Patients born before 1990
    code: |
      var_1 = filter_rows(table="patients", condition="year(dob) < 1990")
  - query: Which patients can't we phone because we have no number?
    code: |
      var_1 = filter_rows(table="patients", condition="is_blank(mobile)")
  - query: Leave out the patients we have no number for.
    code: |
      var_1 = drop_nulls(table="patients", columns=["mobile"])
  - query: How many separate people has each dentist had booked? (people)
    code: |
      var_1 = aggregate(table="appointments", values={"people": "count_distinct(pt_id)"}, by=["dentist"])
  - query: 'Recall list: when each patient was last actually seen.'
    schema:
      full_name:
        description: patient
        requirements:
          - distinct
      last_seen: date of the latest attended appointment
    code: |
      var_1 = join(table="appointments", other="patients", on=["pt_id"], other_on=["id"])
      var_2 = filter_rows(table=var_1, condition="attended == 'Y'")
      var_3 = aggregate(table=var_2, values={"last_seen": "max(appt_dt)"}, by=["full_name"])
  - query: Dentist workload
    schema:
      dentist:
        requirements:
          - distinct
          - non-null
      booked: number of appointments
      no_shows: appointments where attended is N
    code: |
      var_1 = aggregate(table="appointments", values={"booked": "count()", "no_shows": "count(attended == 'N')"}, by=["dentist"])
  - query: Turn the Y/N into true/false
    code: |
      var_1 = cast(table="appointments", column="attended", to="bool")
  - query: procedures we've booked more than once, with the count as times
    code: |
      var_1 = count(table="appointments", by=["procedure"], name="times")
      var_2 = filter_rows(table=var_1, condition="times > 1")
  - query: Which private patients has Lind got booked? Names, once each.
    code: |
      var_1 = join(table="appointments", other="patients", on=["pt_id"], other_on=["id"])
      var_2 = filter_rows(table=var_1, condition="plan == 'Private' and dentist == 'Lind'")
      var_3 = select(table=var_2, columns=["full_name"])
      var_4 = deduplicate(table=var_3)
  - query: youngest patient first
    code: |
      var_1 = sort(table="patients", by=["dob"], descending=["dob"])
  - query: Could you break the patient's name into given and family?
    code: |
      var_1 = split_column(table="patients", column="full_name", separator=" ", into=["given", "family"])
  - query: A missing fee should be the median fee. After that, total it by procedure as income, largest at the top.
    code: |
      var_1 = impute(table="appointments", column="fee_gbp", value="median")
      var_2 = aggregate(table=var_1, values={"income": "sum(fee_gbp)"}, by=["procedure"])
      var_3 = sort(table=var_2, by=["income"], descending=["income"])
  - query: Show appointment dates the British way, dd/mm/yyyy
    code: |
      var_1 = standardize_dates(table="appointments", column="appt_dt", format="%d/%m/%Y")
  - query: How much did no-shows cost us, month by month? month, lost
    code: |
      var_1 = filter_rows(table="appointments", condition="attended == 'N'")
      var_2 = compute(table=var_1, name="month", expression="month(appt_dt)")
      var_3 = aggregate(table=var_2, values={"lost": "sum(fee_gbp)"}, by=["month"])
  - query: 'For the SMS run: patients with a mobile, digits only, with their name in title case, and no other columns'
    code: |
      var_1 = drop_nulls(table="patients", columns=["mobile"])
      var_2 = standardize_text(table=var_1, columns=["full_name"], case="title")
      var_3 = compute(table=var_2, name="mobile", expression="digits(mobile)")
      var_4 = select(table=var_3, columns=["full_name", "mobile"])
