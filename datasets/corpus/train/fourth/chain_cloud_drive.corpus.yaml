tools:
- name: findFolder
  description: "Finds a folder by name."
  parameters:
    name: {type: string, required: true, description: "Folder name."}
  returns: {properties: {folderId: string, sizeGb: number, ownerEmail: string}}
- name: searchFiles
  description: "Searches files, most recently edited first."
  parameters:
    name: {type: string, description: "Words in the file name."}
    folderId: {type: string, description: "Folder ID."}
    type: {enum: ["pdf", "image", "spreadsheet", "video"], description: "File type."}
    starred: {type: boolean, description: "Only starred files."}
  returns: {type: array, items: {properties: {fileId: string, name: string}}}
- name: createFolder
  description: "Creates a folder."
  parameters:
    name: {type: string, required: true, description: "Folder name."}
    parentId: {type: string, description: "Parent folder ID."}
  returns: {properties: {folderId: string}}
- name: moveFile
  description: "Moves a file."
  parameters:
    fileId: {type: string, required: true, description: "File ID."}
    folderId: {type: string, required: true, description: "Destination folder ID."}
  returns: {properties: {path: string}}
- name: shareItem
  description: "Shares a file or folder."
  parameters:
    itemId: {type: string, required: true, description: "File or folder ID."}
    email: {type: string, required: true, description: "Recipient."}
    role: {enum: ["viewer", "editor"], description: "Default is viewer."}
  returns: {properties: {link: string}}
- name: trashFile
  description: "Moves a file to the trash."
  parameters:
    fileId: {type: string, required: true, description: "File ID."}
  returns: {properties: {purgeDate: string}}
requests:
- query: "Share 1xQ9_bTz4 with hal.greer@example.com as an editor."
  code: |-
    var_1 = shareItem(itemId="1xQ9_bTz4", email="hal.greer@example.com", role="editor")
- query: "Move file f_83Kd into folder d_20Lp."
  code: |-
    var_1 = moveFile(fileId="f_83Kd", folderId="d_20Lp")
- query: "trash f_0Zr71"
  code: |-
    var_1 = trashFile(fileId="f_0Zr71")
- query: "Put the file named lease agreement in my Apartment folder."
  code: |-
    var_1 = searchFiles(name="lease agreement")
    var_2 = findFolder(name="Apartment")
    var_3 = moveFile(fileId=var_1[0].fileId, folderId=var_2.folderId)
- query: "Create a folder called Receipts inside Taxes, and share the new folder with cpa@example.org."
  code: |-
    var_1 = findFolder(name="Taxes")
    var_2 = createFolder(name="Receipts", parentId=var_1.folderId)
    var_3 = shareItem(itemId=var_2.folderId, email="cpa@example.org")
- query: "Board meets in 25 minutes and Anita says she never got the numbers. Share the spreadsheet I edited last with anita.k@example.com."
  code: |-
    var_1 = searchFiles(type="spreadsheet")
    var_2 = shareItem(itemId=var_1[0].fileId, email="anita.k@example.com")
- query: "Share f_66Wc with the owner of the Brand Assets folder."
  code: |-
    var_1 = findFolder(name="Brand Assets")
    var_2 = shareItem(itemId="f_66Wc", email=var_1.ownerEmail)
- query: "Move all my starred photos to d_91Aa."
  code: |-
    var_1 = searchFiles(type="image", starred=True)
    for loop_var in var_1:
        temp_1 = moveFile(fileId=loop_var.fileId, folderId="d_91Aa")
- query: "Inside d_47Ux, throw away every PDF with draft in its name."
  code: |-
    var_1 = searchFiles(name="draft", folderId="d_47Ux", type="pdf")
    for loop_var in var_1:
        temp_1 = trashFile(fileId=loop_var.fileId)
- query: "If Raw Footage is bigger than 100 GB, trash f_12Vb."
  code: |-
    var_1 = findFolder(name="Raw Footage")
    if var_1.sizeGb > 100:
        temp_1 = trashFile(fileId="f_12Vb")
- query: "Make a folder named Recipes and look for files with passport in the name."
  code: |-
    var_1 = createFolder(name="Recipes")
    var_2 = searchFiles(name="passport")
- query: "Translate the document f_39Hh into French."
  code: "#Unanswerable_Invalid_Query_Error"
