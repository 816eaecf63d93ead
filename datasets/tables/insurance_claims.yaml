tables:
  policies: |
    POL_NO,HOLDER,PRODUCT,PREMIUM,EXCESS,REGION
    P10,E. Stone,Home,640,250,North
    P11,V. Patel,Contents,180,100,South
    P12,G. Marsh,Home,520,500,South
    P13,L. Cruz,Contents,210,100,North
  claims: |
    CLM_ID,POL_NO,LOSS_DT,RPT_DT,CAUSE,CLM_AMT,CLM_STS
    C1,P10,2023-11-02,2023-11-03,Water,"4,200.00",PAID
    C2,P11,2023-12-24,2024-02-10,Theft,900.00,DENIED
    C3,P10,2024-01-15,2024-01-16,Storm,"12,750.00",OPEN
    C4,P12,2024-03-08,2024-03-20,Water,310.00,PAID
    C4,P12,2024-03-08,2024-03-20,Water,310.00,PAID
requests:
  - query: claims reported more than 30 days after the loss
    code: |
      var_1 = filter_rows(table="claims", condition="RPT_DT - LOSS_DT > 30")
  - query: each claim id should be there once
    code: |
      var_1 = deduplicate(table="claims", columns=["CLM_ID"])
  - query: Which claim IDs are duplicated, and how many COPIES?
    code: |
      var_1 = count(table="claims", by=["CLM_ID"], name="COPIES")
      var_2 = filter_rows(table=var_1, condition="COPIES > 1")
  - query: After removing duplicate rows, how much have we paid out by cause? PAID_AMT
    code: |
      var_1 = deduplicate(table="claims")
      var_2 = filter_rows(table=var_1, condition="CLM_STS == 'PAID'")
      var_3 = aggregate(table=var_2, values={"PAID_AMT": "sum(CLM_AMT)"}, by=["CAUSE"])
  - query: NET is the claim less the policy's excess, floored at 0. Show it with the claim ID.
    code: |
      var_1 = join(table="claims", other="policies", on=["POL_NO"])
      var_2 = compute(table=var_1, name="NET", expression="max(CLM_AMT - EXCESS, 0)")
      var_3 = select(table=var_2, columns=["CLM_ID", "NET"])
  - query: Claim-free policyholders, names please
    code: |
      var_1 = join(table="policies", other="claims", on=["POL_NO"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(CLM_ID)")
      var_3 = select(table=var_2, columns=["HOLDER"])
  - query: Policyholders who have claimed, each name once
    code: |
      var_1 = join(table="claims", other="policies", on=["POL_NO"])
      var_2 = select(table=var_1, columns=["HOLDER"])
      var_3 = deduplicate(table=var_2)
  - query: Loss ratio per policy, counting duplicate rows once.
    schema:
      POL_NO:
        requirements:
          - distinct
      CLAIMED: sum of claim amounts
      PREMIUM: ''
      RATIO: claimed over premium
    code: |
      var_1 = deduplicate(table="claims")
      var_2 = join(table=var_1, other="policies", on=["POL_NO"])
      var_3 = aggregate(table=var_2, values={"CLAIMED": "sum(CLM_AMT)"}, by=["POL_NO", "PREMIUM"])
      var_4 = compute(table=var_3, name="RATIO", expression="CLAIMED / PREMIUM")
  - query: Open claims for the adjuster
    schema:
      CLM_ID:
        requirements:
          - distinct
      HOLDER: the customer
      CLM_AMT: as a number
    code: |
      var_1 = join(table="claims", other="policies", on=["POL_NO"])
      var_2 = filter_rows(table=var_1, condition="CLM_STS == 'OPEN'")
      var_3 = cast(table=var_2, column="CLM_AMT", to="float")
  - query: premium income, regions as rows, products as columns
    code: |
      var_1 = pivot(table="policies", names="PRODUCT", values="PREMIUM", by=["REGION"], combine="sum")
  - query: 'Distinct claims by year of loss: LOSS_YR, N'
    code: |
      var_1 = compute(table="claims", name="LOSS_YR", expression="year(LOSS_DT)")
      var_2 = aggregate(table=var_1, values={"N": "count_distinct(CLM_ID)"}, by=["LOSS_YR"])
  - query: large losses above 10k
    code: |
      var_1 = filter_rows(table="claims", condition="CLM_AMT > 10000")
  - query: statuses in lower case
    code: |
      var_1 = standardize_text(table="claims", columns=["CLM_STS"], case="lower")
  - query: Average claim size in the South by product (AVG_CLM)
    code: |
      var_1 = join(table="claims", other="policies", on=["POL_NO"])
      var_2 = filter_rows(table=var_1, condition="REGION == 'South'")
      var_3 = aggregate(table=var_2, values={"AVG_CLM": "mean(CLM_AMT)"}, by=["PRODUCT"])
  - query: Water or storm damage that hasn't been denied
    code: |
      var_1 = filter_rows(table="claims", condition="CAUSE in ['Water', 'Storm'] and CLM_STS != 'DENIED'")
  - query: ids of claims smaller than the excess, once each
    code: |
      var_1 = join(table="claims", other="policies", on=["POL_NO"])
      var_2 = filter_rows(table=var_1, condition="CLM_AMT < EXCESS")
      var_3 = select(table=var_2, columns=["CLM_ID"])
      var_4 = deduplicate(table=var_3)
  - query: Dedupe, drop denied claims, join the policies, total as INCURRED by region, add each region's SHARE in percent, and sort by it descending.
    code: |
      var_1 = deduplicate(table="claims")
      var_2 = filter_rows(table=var_1, condition="CLM_STS != 'DENIED'")
      var_3 = join(table=var_2, other="policies", on=["POL_NO"])
      var_4 = aggregate(table=var_3, values={"INCURRED": "sum(CLM_AMT)"}, by=["REGION"])
      var_5 = compute(table=var_4, name="SHARE", expression="INCURRED / sum(INCURRED) * 100")
      var_6 = sort(table=var_5, by=["SHARE"], descending=["SHARE"])
  - query: Which cause gets reported slowest? Mean LAG in days, duplicates out.
    code: |
      var_1 = deduplicate(table="claims")
      var_2 = aggregate(table=var_1, values={"LAG": "mean(RPT_DT - LOSS_DT)"}, by=["CAUSE"])
      var_3 = top_k(table=var_2, k=1, by="LAG")
  - query: 'Friendlier headers: CLM_ID is Claim, CLM_AMT is Amount, CLM_STS is Status'
    code: |
      var_1 = rename(table="claims", names={"CLM_ID": "Claim", "CLM_AMT": "Amount", "CLM_STS": "Status"})
  - query: Holders with more than one distinct claim, and that number as CLAIMS
    code: |
      var_1 = join(table="claims", other="policies", on=["POL_NO"])
      var_2 = aggregate(table=var_1, values={"CLAIMS": "count_distinct(CLM_ID)"}, by=["HOLDER"])
      var_3 = filter_rows(table=var_2, condition="CLAIMS > 1")
