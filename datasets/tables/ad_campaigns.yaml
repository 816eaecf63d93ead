tables:
  ads: |
    date,campaignName,channel,impressions,clicks,spendUsd,conversions
    2024-10-01,fall_promo_us,search,12000,480,350.00,24
    2024-10-01,fall_promo_uk,social,54000,610,420.50,9
    2024-10-02,brand_video_us,video,98000,150,610.00,0
    2024-11-02,fall_promo_us,search,15000,700,505.25,41
    2024-11-03,test_do_not_use,social,10,0,0.10,0
requests:
  - query: add ctr as a percent
    code: |
      var_1 = compute(table="ads", name="ctr", expression="clicks / impressions * 100")
  - query: Cost per conversion for each channel (cpa). Use the totals, not an average of rows.
    code: |
      var_1 = aggregate(table="ads", values={"cpa": "sum(spendUsd) / sum(conversions)"}, by=["channel"])
  - query: Where did we spend money and get no conversions at all?
    code: |
      var_1 = filter_rows(table="ads", condition="spendUsd > 0 and conversions == 0")
  - query: Exclude campaigns starting with test, then sum clicks and impressions by channel under the same names
    code: |
      var_1 = filter_rows(table="ads", condition="not startswith(campaignName, 'test')")
      var_2 = aggregate(table=var_1, values={"clicks": "sum(clicks)", "impressions": "sum(impressions)"}, by=["channel"])
  - query: search clicks by day, keeping the header
    code: |
      var_1 = filter_rows(table="ads", condition="channel == 'search'")
      var_2 = aggregate(table=var_1, values={"clicks": "sum(clicks)"}, by=["date"])
  - query: Which campaign burned the most budget overall? Show its totalSpend.
    code: |
      var_1 = aggregate(table="ads", values={"totalSpend": "sum(spendUsd)"}, by=["campaignName"])
      var_2 = top_k(table=var_1, k=1, by="totalSpend")
  - query: cpm (spend per thousand impressions) for each row, cheapest three, name and cpm
    code: |
      var_1 = compute(table="ads", name="cpm", expression="spendUsd / impressions * 1000")
      var_2 = top_k(table=var_1, k=3, by="cpm", smallest=True)
      var_3 = select(table=var_2, columns=["campaignName", "cpm"])
  - query: Monthly spend with channels side by side
    code: |
      var_1 = compute(table="ads", name="month", expression="month(date)")
      var_2 = pivot(table=var_1, names="channel", values="spendUsd", by=["month"], combine="sum")
  - query: Keep date and campaign, and melt impressions, clicks and conversions into metric / amount. The other columns can go.
    code: |
      var_1 = drop_columns(table="ads", columns=["channel", "spendUsd"])
      var_2 = stack(table=var_1, keep=["date", "campaignName"], name="metric", value="amount")
  - query: Campaign scorecard
    schema:
      campaignName:
        requirements:
          - distinct
      days: number of distinct dates
      spend: total
      cpc: total spend over total clicks, 2 decimals
    code: |
      var_1 = aggregate(table="ads", values={"days": "count_distinct(date)", "spend": "sum(spendUsd)", "cpc": "round(sum(spendUsd) / sum(clicks), 2)"}, by=["campaignName"])
  - query: Daily totals, latest day first.
    schema:
      date:
        requirements:
          - distinct
          - non-null
      clicks: summed
      cost: summed spend
    code: |
      var_1 = aggregate(table="ads", values={"clicks": "sum(clicks)", "cost": "sum(spendUsd)"}, by=["date"])
      var_2 = sort(table=var_1, by=["date"], descending=["date"])
  - query: Each channel's spend and its pctOfSpend out of the whole
    code: |
      var_1 = aggregate(table="ads", values={"spend": "sum(spendUsd)"}, by=["channel"])
      var_2 = compute(table=var_1, name="pctOfSpend", expression="spend / sum(spend) * 100")
  - query: Among the promo campaigns, which channel converts most? Sum as conv.
    code: |
      var_1 = filter_rows(table="ads", condition="contains(campaignName, 'promo')")
      var_2 = aggregate(table=var_1, values={"conv": "sum(conversions)"}, by=["channel"])
      var_3 = top_k(table=var_2, k=1, by="conv")
  - query: swap the underscores in campaign names for spaces
    code: |
      var_1 = compute(table="ads", name="campaignName", expression="replace(campaignName, '_', ' ')")
  - query: Channels whose combined spend tops 500, with the sum as spend
    code: |
      var_1 = aggregate(table="ads", values={"spend": "sum(spendUsd)"}, by=["channel"])
      var_2 = filter_rows(table=var_1, condition="spend > 500")
  - query: Taking only rows where we spent over 500, sum it by channel as spend
    code: |
      var_1 = filter_rows(table="ads", condition="spendUsd > 500")
      var_2 = aggregate(table=var_1, values={"spend": "sum(spendUsd)"}, by=["channel"])
  - query: Convert spend to euros at 0.92 as spendEur and remove the dollar column
    code: |
      var_1 = compute(table="ads", name="spendEur", expression="spendUsd * 0.92")
      var_2 = drop_columns(table=var_1, columns=["spendUsd"])
  - query: Give me the usual stats on all the numeric columns
    code: |
      var_1 = statistics(table="ads")
  - query: everything apart from social and video
    code: |
      var_1 = filter_rows(table="ads", condition="channel not in ['social', 'video']")
  - query: October 2024 only, leave out the zero-click rows, compute convRate as conversions per click, take the best two and show campaign and rate.
    code: |
      var_1 = filter_rows(table="ads", condition="year(date) == 2024 and month(date) == 10 and clicks != 0")
      var_2 = compute(table=var_1, name="convRate", expression="conversions / clicks")
      var_3 = top_k(table=var_2, k=2, by="convRate")
      var_4 = select(table=var_3, columns=["campaignName", "convRate"])
