tools:
- name: RenewBook
  description: "Renew a borrowed library book."
  parameters:
    barcode: {type: string, required: true, description: "The barcode of the book."}
    weeks: {type: integer, description: "The number of extra weeks. Default is 2."}
- name: FindBooks
  description: "Search the catalog for books by an author."
  parameters:
    author: {type: string, required: true, description: "The author's name."}
    format: {type: string, enum: ["print", "ebook", "audiobook"], description: "The format wanted."}
- name: PaintNeeded
  description: "Calculate the gallons of paint needed for a wall area."
  parameters:
    square_feet: {type: number, required: true, description: "The wall area."}
    coats: {type: integer, description: "The number of coats. Default is 1."}
- name: GetLocalTime
  description: "Get the current time in a city."
  parameters:
    city: {type: string, required: true, description: "The city name."}
requests:
- query: "We will be away when our books come due. Renew B-209471 and B-883012 for 3 weeks each. B-550126 only needs 1 more week."
  code: |-
    var_1 = RenewBook(barcode="B-209471", weeks=3)
    var_2 = RenewBook(barcode="B-883012", weeks=3)
    var_3 = RenewBook(barcode="B-550126", weeks=1)
- query: "I am painting this weekend and want something to listen to. Find audiobooks by Ann Patchett and by Erik Larson. Also calculate the paint for 620 square feet with 2 coats."
  code: |-
    var_1 = FindBooks(author="Ann Patchett", format="audiobook")
    var_2 = FindBooks(author="Erik Larson", format="audiobook")
    var_3 = PaintNeeded(square_feet=620, coats=2)
- query: "Our book club has members in Dublin, Nairobi and Auckland. What time is it in each of those places? Our next author is Colson Whitehead, so search for his books too."
  code: |-
    var_1 = GetLocalTime(city="Dublin")
    var_2 = GetLocalTime(city="Nairobi")
    var_3 = GetLocalTime(city="Auckland")
    var_4 = FindBooks(author="Colson Whitehead")
- query: "The bedroom walls come to 380 square feet and the hall to 210. I do not know yet whether the old red will take 2 coats or 3. Figure the gallons for each room both ways."
  code: |-
    var_1 = PaintNeeded(square_feet=380, coats=2)
    var_2 = PaintNeeded(square_feet=380, coats=3)
    var_3 = PaintNeeded(square_feet=210, coats=2)
    var_4 = PaintNeeded(square_feet=210, coats=3)
- query: "My mother reads on a tablet and my father only likes paper. They both want something by Louise Penny. Search the ebooks for her and the print copies for him."
  code: |-
    var_1 = FindBooks(author="Louise Penny", format="ebook")
    var_2 = FindBooks(author="Louise Penny", format="print")
- query: "I have four quick errands for you. Renew the book with barcode 31187004529. Tell me the time in Manila, and work out the paint for a 95 square foot closet. Then see what the library has by Ted Chiang."
  code: |-
    var_1 = RenewBook(barcode="31187004529")
    var_2 = GetLocalTime(city="Manila")
    var_3 = PaintNeeded(square_feet=95)
    var_4 = FindBooks(author="Ted Chiang")
- query: "I manage three rental units with wall areas of 1100, 1450 and 1875 square feet. They need 1, 2 and 2 coats respectively. Calculate the paint for each and give me a rough total at the end."
  code: |-
    var_1 = PaintNeeded(square_feet=1100, coats=1)
    var_2 = PaintNeeded(square_feet=1450, coats=2)
    var_3 = PaintNeeded(square_feet=1875, coats=2)
- query: "I am only halfway through the Toni Morrison novel I borrowed, barcode QL77-0315. Extend it by 4 weeks. Then show me what else you have by her, and by James Baldwin as well."
  code: |-
    var_1 = RenewBook(barcode="QL77-0315", weeks=4)
    var_2 = FindBooks(author="Toni Morrison")
    var_3 = FindBooks(author="James Baldwin")
- query: "I need to call my sister in Seoul and my cousin in Lima before I start on the garage. Check the time in both cities. The garage has 540 square feet of wall, so tell me how much paint to open."
  code: |-
    var_1 = GetLocalTime(city="Seoul")
    var_2 = GetLocalTime(city="Lima")
    var_3 = PaintNeeded(square_feet=540)
- query: "I returned two of my three books this morning. The last one is 900 pages and I am nowhere near done. Its barcode is C0048821, so please renew it."
  code: |-
    var_1 = RenewBook(barcode="C0048821")
- query: "I live in Phoenix and work with a team in Helsinki. I keep messaging them in the middle of their night. What time is it over there now?"
  code: |-
    var_1 = GetLocalTime(city="Helsinki")
- query: "I returned book B-771203 nine days late. The notice says I owe $4.50. Please pay the fine with the card on my account."
  code: "#Unanswerable_Invalid_Query_Error"
