tables:
  quotes: |
    Symbol,Last,Sector,Yield,Day Chg
    ACME,18.20,Industrials,2.5%,0.35
    BOLT,61.40,Tech,0%,(1.10)
    CRUX,55.00,Tech,1.2%,0.80
    ECHO,9.10,Media,4.8%,(0.05)
  holdings: |
    Acct,Ticker,Shares,Cost/Share,Bought
    ISA,ACME,100,12.50,2021-03-15
    ISA,BOLT,40,88.00,2022-07-01
    Pension,ACME,250,15.10,2023-01-09
    Pension,CRUX,60,41.75,2020-10-30
    Pension,DUNE,500,2.20,2024-02-12
requests:
  - query: Market Value of each holding at the last price
    code: |
      var_1 = join(table="holdings", other="quotes", on=["Ticker"], other_on=["Symbol"])
      var_2 = compute(table=var_1, name="Market Value", expression="Shares * Last")
  - query: What's my Gain in each account, at the last price versus what I paid?
    code: |
      var_1 = join(table="holdings", other="quotes", on=["Ticker"], other_on=["Symbol"])
      var_2 = aggregate(table=var_1, values={"Gain": "sum(Shares * (Last - `Cost/Share`))"}, by=["Acct"])
  - query: which positions are under water? ticker and account
    code: |
      var_1 = join(table="holdings", other="quotes", on=["Ticker"], other_on=["Symbol"])
      var_2 = filter_rows(table=var_1, condition="Last < `Cost/Share`")
      var_3 = select(table=var_2, columns=["Ticker", "Acct"])
  - query: Sector allocation
    schema:
      Sector:
        requirements:
          - distinct
      Value: shares times last price
      Weight: percent of the whole portfolio, 1 decimal
    code: |
      var_1 = join(table="holdings", other="quotes", on=["Ticker"], other_on=["Symbol"])
      var_2 = aggregate(table=var_1, values={"Value": "sum(Shares * Last)"}, by=["Sector"])
      var_3 = compute(table=var_2, name="Weight", expression="round(Value / sum(Value) * 100, 1)")
  - query: Positions merged across accounts.
    schema:
      Ticker:
        requirements:
          - distinct
      Shares: total held
      Avg Cost: cost per share weighted by shares
    code: |
      var_1 = aggregate(table="holdings", values={"Shares": "sum(Shares)", "Avg Cost": "sum(Shares * `Cost/Share`) / sum(Shares)"}, by=["Ticker"])
  - query: Expected dividends
    schema:
      Acct: ''
      Ticker: ''
      Income: shares times last price times the yield percentage
    code: |
      var_1 = join(table="holdings", other="quotes", on=["Ticker"], other_on=["Symbol"])
      var_2 = compute(table=var_1, name="Income", expression="Shares * Last * Yield / 100")
  - query: Tickers I hold that have no quote
    code: |
      var_1 = join(table="holdings", other="quotes", on=["Ticker"], other_on=["Symbol"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(Last)")
      var_3 = select(table=var_2, columns=["Ticker"])
  - query: The day change uses brackets for negatives. Turn it into ordinary numbers.
    code: |
      var_1 = cast(table="quotes", column="Day Chg", to="float")
  - query: today's biggest faller
    code: |
      var_1 = top_k(table="quotes", k=1, by="Day Chg", smallest=True)
  - query: today's biggest riser
    code: |
      var_1 = top_k(table="quotes", k=1, by="Day Chg")
  - query: Tickers held in more than one account, with Accounts
    code: |
      var_1 = aggregate(table="holdings", values={"Accounts": "count_distinct(Acct)"}, by=["Ticker"])
      var_2 = filter_rows(table=var_1, condition="Accounts > 1")
  - query: Yield as a fraction instead of a percent, same column
    code: |
      var_1 = compute(table="quotes", name="Yield", expression="float(Yield) / 100")
  - query: shares by ticker with one column per account
    code: |
      var_1 = pivot(table="holdings", names="Acct", values="Shares", by=["Ticker"])
  - query: How much did I put in each Year? Invested
    code: |
      var_1 = compute(table="holdings", name="Year", expression="year(Bought)")
      var_2 = aggregate(table=var_1, values={"Invested": "sum(Shares * `Cost/Share`)"}, by=["Year"])
  - query: 'my tech holdings: ticker and shares, largest first'
    code: |
      var_1 = join(table="holdings", other="quotes", on=["Ticker"], other_on=["Symbol"])
      var_2 = filter_rows(table=var_1, condition="Sector == 'Tech'")
      var_3 = sort(table=var_2, by=["Shares"], descending=["Shares"])
      var_4 = select(table=var_3, columns=["Ticker", "Shares"])
  - query: Add Price Text, the last price formatted with two decimals and a $ in front
    code: |
      var_1 = compute(table="quotes", name="Price Text", expression="f'${Last:.2f}'")
  - query: Add quotes to my holdings without losing the unquoted ones
    code: |
      var_1 = join(table="holdings", other="quotes", on=["Ticker"], other_on=["Symbol"], how="left")
  - query: 'ACME did a 2-for-1 split: double its shares and leave the others alone'
    code: |
      var_1 = compute(table="holdings", name="Shares", expression="Shares * 2 if Ticker == 'ACME' else Shares")
  - query: Bought before 2022, oldest first
    code: |
      var_1 = filter_rows(table="holdings", condition="year(Bought) < 2022")
      var_2 = sort(table=var_1, by=["Bought"])
  - query: Top 3 holdings by Return %, last over cost minus one times 100. Ticker, Acct and the return.
    code: |
      var_1 = join(table="holdings", other="quotes", on=["Ticker"], other_on=["Symbol"])
      var_2 = compute(table=var_1, name="Return %", expression="(Last / `Cost/Share` - 1) * 100")
      var_3 = top_k(table=var_2, k=3, by="Return %")
      var_4 = select(table=var_3, columns=["Ticker", "Acct", "Return %"])
  - query: How much did each account move today? Move = shares times the day change.
    code: |
      var_1 = join(table="holdings", other="quotes", on=["Ticker"], other_on=["Symbol"])
      var_2 = aggregate(table=var_1, values={"Move": "sum(Shares * `Day Chg`)"}, by=["Acct"])
