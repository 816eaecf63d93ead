tools:
- name: storage.copyFile
  description: "Copy a file to a folder."
  parameters:
    source: {type: string, required: true, description: "The path of the file."}
    destination: {type: string, required: true, description: "The target folder."}
    overwrite: {type: boolean, description: "Replace a file of the same name."}
- name: storage.zipFiles
  description: "Compress files into an archive."
  parameters:
    paths: {type: "list[string]", required: true, description: "The files to include."}
    archive: {type: string, required: true, description: "The archive's name."}
- name: kitchen.cupsToGrams
  description: "Convert cups of an ingredient to grams."
  parameters:
    ingredient: {type: string, required: true, description: "The ingredient."}
    cups: {type: number, required: true, description: "The number of cups."}
- name: kitchen.substitute
  description: "Suggest a replacement for an ingredient."
  parameters:
    ingredient: {type: string, required: true, description: "The ingredient to replace."}
requests:
- query: "I finally bought a kitchen scale. My cookie recipe calls for 2.25 cups of flour, 1 cup of butter and three quarters of a cup of brown sugar. Convert each to grams."
  code: |-
    var_1 = kitchen.cupsToGrams(ingredient="flour", cups=2.25)
    var_2 = kitchen.cupsToGrams(ingredient="butter", cups=1)
    var_3 = kitchen.cupsToGrams(ingredient="brown sugar", cups=0.75)
- query: "I nearly lost my thesis yesterday. Copy thesis_v9.docx and refs.bib to /mnt/usb and also to /cloud/school. Overwrite whatever is there."
  code: |-
    var_1 = storage.copyFile(source="thesis_v9.docx", destination="/mnt/usb", overwrite=True)
    var_2 = storage.copyFile(source="refs.bib", destination="/mnt/usb", overwrite=True)
    var_3 = storage.copyFile(source="thesis_v9.docx", destination="/cloud/school", overwrite=True)
    var_4 = storage.copyFile(source="refs.bib", destination="/cloud/school", overwrite=True)
- query: "One of my guests is vegan. Find substitutes for eggs, buttermilk and honey. I also need 3 cups of rolled oats in grams."
  code: |-
    var_1 = kitchen.substitute(ingredient="eggs")
    var_2 = kitchen.substitute(ingredient="buttermilk")
    var_3 = kitchen.substitute(ingredient="honey")
    var_4 = kitchen.cupsToGrams(ingredient="rolled oats", cups=3)
- query: "It is time to tidy up the reports. Zip jan.csv, feb.csv and mar.csv as q1.zip. Zip apr.csv, may.csv and jun.csv as q2.zip."
  code: |-
    var_1 = storage.zipFiles(paths=["jan.csv", "feb.csv", "mar.csv"], archive="q1.zip")
    var_2 = storage.zipFiles(paths=["apr.csv", "may.csv", "jun.csv"], archive="q2.zip")
- query: "I am finishing the family cookbook. Convert 1.5 cups of cornmeal to grams, and find a replacement for lard. Then copy cookbook_draft.odt to /shared/family."
  code: |-
    var_1 = kitchen.cupsToGrams(ingredient="cornmeal", cups=1.5)
    var_2 = kitchen.substitute(ingredient="lard")
    var_3 = storage.copyFile(source="cookbook_draft.odt", destination="/shared/family")
- query: "The bread recipe uses 4 cups of bread flour and 1.5 cups of water. Give me both in grams. Then give me both again for a double batch."
  code: |-
    var_1 = kitchen.cupsToGrams(ingredient="bread flour", cups=4)
    var_2 = kitchen.cupsToGrams(ingredient="water", cups=1.5)
    var_3 = kitchen.cupsToGrams(ingredient="bread flour", cups=8)
    var_4 = kitchen.cupsToGrams(ingredient="water", cups=3)
- query: "Three downloads need to be filed. They are w9.pdf, beach.heic and setup_x64.msi. Copy them to Taxes, Photos and Installers, respectively."
  code: |-
    var_1 = storage.copyFile(source="w9.pdf", destination="Taxes")
    var_2 = storage.copyFile(source="beach.heic", destination="Photos")
    var_3 = storage.copyFile(source="setup_x64.msi", destination="Installers")
- query: "I have run out of both cake flour and sour cream. What can I use for each? Also pack cake1.jpg and cake2.jpg into samples.zip for my customer."
  code: |-
    var_1 = kitchen.substitute(ingredient="cake flour")
    var_2 = kitchen.substitute(ingredient="sour cream")
    var_3 = storage.zipFiles(paths=["cake1.jpg", "cake2.jpg"], archive="samples.zip")
- query: "I want to show my class that a cup is not a weight. Convert one cup each of cocoa, rice, molasses and powdered sugar. Rank them afterward."
  code: |-
    var_1 = kitchen.cupsToGrams(ingredient="cocoa", cups=1)
    var_2 = kitchen.cupsToGrams(ingredient="rice", cups=1)
    var_3 = kitchen.cupsToGrams(ingredient="molasses", cups=1)
    var_4 = kitchen.cupsToGrams(ingredient="powdered sugar", cups=1)
- query: "The support team asked for my logs. They are logs/app.log, logs/app.log.1 and logs/crash-0x3f.dmp. Bundle them into case_8841.zip."
  code: |-
    var_1 = storage.zipFiles(paths=["logs/app.log", "logs/app.log.1", "logs/crash-0x3f.dmp"], archive="case_8841.zip")
- query: "I am halfway through a batch of 24 snickerdoodles. The store is closed, and I have no cream of tartar. What can I use instead?"
  code: |-
    var_1 = kitchen.substitute(ingredient="cream of tartar")
- query: "I emptied the trash yesterday without looking. My file pie_recipes.docx was in it, and I have no copy. Can you recover it?"
  code: "#Unanswerable_Invalid_Query_Error"
