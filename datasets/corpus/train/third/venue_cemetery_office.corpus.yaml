tools:
- name: brl_lkp
  description: Burial register look-up by the name of the deceased.
  read_only: true
  parameters:
    nm: {type: string, required: true}
    yr: {type: integer, description: Year of burial}
  returns: {properties: {plot: string, buried_on: string}}
- name: plt_get
  description: A plot's deed record.
  read_only: true
  parameters:
    plot: {type: string, required: true, description: Such as C-114}
  returns: {properties: {holder_id: string, years_left: integer, spaces_free: integer}}
- name: sec_ls
  description: The plots in a section of the grounds.
  read_only: true
  parameters:
    sec: {type: string, required: true, description: One capital letter}
    st: {enum: [vacant, reserved, occupied]}
  returns: {type: array, items: {type: string}}
- name: wo_new
  description: Send the grounds crew to a plot.
  parameters:
    plot: {type: string, required: true}
    job: {enum: [mow, wash_stone, reset_stone, top_up_soil, fell_tree], required: true}
    by: {type: string, format: date}
    photo: {type: boolean, description: Crew takes a picture when done}
- name: deed_ext
  description: Lengthen the right of burial on a plot.
  parameters:
    plot: {type: string, required: true}
    yrs: {type: integer, required: true}
- name: ltr_snd
  description: Post a standard letter to a deed holder.
  parameters:
    holder_id: {type: string, required: true, description: Such as DH-300}
    tpl: {enum: [expiry, unsafe_memorial, banned_ornaments, receipt], required: true}
    lg_print: {type: boolean, description: Large print}
requests:
- query: "Edith Marlowe's headstone is leaning badly"
  code: |-
    var_1 = brl_lkp(nm="Edith Marlowe")
    var_2 = wo_new(plot=var_1.plot, job="reset_stone")
- query: "Somebody has put 12 gnomes and a wind chime on Seán Ó Briain's grave, against the rules. Write to whoever has the deed."
  code: |-
    var_1 = brl_lkp(nm="Seán Ó Briain")
    var_2 = plt_get(plot=var_1.plot)
    var_3 = ltr_snd(holder_id=var_2.holder_id, tpl="banned_ornaments")
- query: "F-20 has sunk after the rain"
  code: var_1 = wo_new(plot="F-20", job="top_up_soil")
- query: "grass cut on every plot in K by tomorrow"
  context: "Today is Thursday 2024-06-13."
  code: |-
    var_1 = sec_ls(sec="K")
    for loop_var in var_1:
        temp_1 = wo_new(plot=loop_var, job="mow", by="2024-06-14")
- query: "Apply for a licence to exhume at B-7"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Add 60 years to D-2 and have its stone washed"}
  - role: assistant
    content: |-
      var_1 = deed_ext(plot="D-2", yrs=60)
      var_2 = wo_new(plot="D-2", job="wash_stone")
  query: |-
    Result of deed_ext: null
    Error in wo_new: crew calendar was busy, try again
  code: var_1 = wo_new(plot="D-2", job="wash_stone")
- query: "The family want to renew on Giulia Ferrante's grave"
  code: |-
    var_1 = brl_lkp(nm="Giulia Ferrante")
    var_2 = ask_user(question="What is the number of years?")
    var_3 = deed_ext(plot=var_1.plot, yrs=var_2)
- query: "Is there room for one more in with Kwame Asante, buried 1998?"
  code: |-
    var_1 = brl_lkp(nm="Kwame Asante", yr=1998)
    var_2 = plt_get(plot=var_1.plot)
- query: "A-3 lichen all over the lettering; A-9 knee-high grass; A-11 dead ash about to come down"
  code: |-
    var_1 = wo_new(plot="A-3", job="wash_stone")
    var_2 = wo_new(plot="A-9", job="mow")
    var_3 = wo_new(plot="A-11", job="fell_tree")
- query: "quarter of a century more on G-41"
  code: var_1 = deed_ext(plot="G-41", yrs=25)
- query: "Warn the holder of E-88 that the deed is running out, if it has fewer than 5 years to go."
  code: |-
    var_1 = plt_get(plot="E-88")
    if var_1.years_left < 5:
        temp_1 = ltr_snd(holder_id=var_1.holder_id, tpl="expiry")
- query: "what time do the gates lock on Sundays"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I live 9,000 miles away now and can't visit my mother, Lorna Pike, who was laid to rest with you in 2011. Might her stone be given a scrub before 10 May 2026? I would dearly love to see a picture afterwards."
  code: |-
    var_1 = brl_lkp(nm="Lorna Pike", yr=2011)
    var_2 = wo_new(plot=var_1.plot, job="wash_stone", by="2026-05-10", photo=True)
- query: "anything still unsold and empty in section m?"
  code: var_1 = sec_ls(sec="M", st="vacant")
- messages:
  - {role: user, content: "deed for H-6"}
  - {role: assistant, content: 'var_1 = plt_get(plot="H-6")'}
  context: 'Result of plt_get: {"holder_id": "DH-771", "years_left": 2, "spaces_free": 0}'
  query: "tell them it's about to lapse"
  code: var_1 = ltr_snd(holder_id="DH-771", tpl="expiry")
- query: "Bring the deed on J-19 back up to 50 years remaining."
  code: |-
    var_1 = plt_get(plot="J-19")
    var_2 = deed_ext(plot="J-19", yrs=50 - var_1.years_left)
- query: "Go through the reserved plots in section R and post each holder the expiry notice."
  code: |-
    var_1 = sec_ls(sec="R", st="reserved")
    for loop_var in var_1:
        temp_1 = plt_get(plot=loop_var)
        temp_2 = ltr_snd(holder_id=temp_1.holder_id, tpl="expiry")
- query: "DH-52 wants proof of payment, big type as her eyes are poor"
  code: var_1 = ltr_snd(holder_id="DH-52", tpl="receipt", lg_print=True)
- query: "one of the plots needs mowing, no picture needed"
  code: |-
    var_1 = ask_user(question="What is the plot?")
    var_2 = wo_new(plot=var_1, job="mow", photo=False)
- query: "Carve a second name onto the stone at C-5"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Where are Abe Rosen and Miriam Rosen lying?"
  code: |-
    var_1 = brl_lkp(nm="Abe Rosen")
    var_2 = brl_lkp(nm="Miriam Rosen")
- messages:
  - {role: user, content: "ten more years on L-30"}
  - {role: assistant, content: 'var_1 = deed_ext(plot="L-30", yrs=10)'}
  query: "and on Bao Tran's"
  code: |-
    var_1 = brl_lkp(nm="Bao Tran")
    var_2 = deed_ext(plot=var_1.plot, yrs=10)
- query: "The cross on N-2 failed the topple test. Let its owner know it's dangerous."
  code: |-
    var_1 = plt_get(plot="N-2")
    var_2 = ltr_snd(holder_id=var_1.holder_id, tpl="unsafe_memorial")
- query: "We have a family viewing, so get the first two vacant plots in P mown."
  code: |-
    var_1 = sec_ls(sec="P", st="vacant")
    for loop_var in var_1[0:2]:
        temp_1 = wo_new(plot=loop_var, job="mow")
