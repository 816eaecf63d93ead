tools:
- name: createBucket
  description: Create a bucket.
  parameters:
    bucket: {type: string, required: true, description: The name must be unique in the account.}
    region: {enum: [eu-central, us-east, ap-south, sa-east], required: true, description: "The data is kept in Frankfurt, Virginia, Mumbai or São Paulo respectively."}
    versioning: {type: boolean, description: Overwritten objects are kept as old versions if this is true.}
- name: listObjects
  description: "List what a bucket holds, most recently written first."
  read_only: true
  parameters:
    bucket: {type: string, required: true, description: This names the bucket to list.}
    prefix: {type: string, description: Only keys that begin with this are listed.}
    max-keys: {type: integer, description: No more than this many objects are listed.}
  returns: {properties: {contents: {type: array, items: {properties: {key: string, sizeMb: number}}}}}
- name: uploadObject
  description: Store a local file.
  parameters:
    bucket: {type: string, required: true, description: This names the bucket to write to.}
    file: {type: string, required: true, description: This is the path on the local disk.}
    key: {type: string, description: The key is chosen from the file's name if this is left out.}
    x-storage-class: {enum: [hot, cool, archive], description: Colder classes cost less and are slower to read.}
  returns: {properties: {key: string}}
- name: copyObject
  description: Copy an object to another bucket under the same key.
  parameters:
    fromBucket: {type: string, required: true, description: This names the bucket that has the object.}
    key: {type: string, required: true, description: This is the object's key.}
    toBucket: {type: string, required: true, description: This names the bucket that receives the copy.}
- name: deleteObject
  description: Delete one object.
  parameters:
    bucket: {type: string, required: true, description: This names the bucket.}
    key: {type: string, required: true, description: This is the object's key.}
- name: presignUrl
  description: Make a temporary link that works without an account.
  read_only: true
  parameters:
    bucket: {type: string, required: true, description: This names the bucket.}
    key: {type: string, required: true, description: This is the object's key.}
    method: {enum: [GET, PUT], default: GET, description: A GET link is for downloading and a PUT link is for uploading.}
    expiresIn: {type: integer, default: 900, description: The link works for this many seconds.}
  returns: {type: string}
- name: putLifecycle
  description: Have objects cooled or removed automatically as they age.
  parameters:
    bucket: {type: string, required: true, description: This names the bucket.}
    rules: {type: array, required: true, items: {type: object, properties: {afterDays: integer, action: {enum: [cool, archive, expire]}}, required: [afterDays, action]}, description: "Each rule has afterDays and an action, which is cool, archive or expire."}
requests:
- query: "new bucket kyc-docs, must stay in India, keep old versions"
  code: var_1 = createBucket(bucket="kyc-docs", region="ap-south", versioning=True)
- query: "put ./deck.pdf in shared and give me a link good for an hour"
  code: |-
    var_1 = uploadObject(bucket="shared", file="./deck.pdf")
    var_2 = presignUrl(bucket="shared", key=var_1.key, expiresIn=3600)
- query: "The bill for access-logs has tripled in 18 months, and nobody looks at anything in there once it's a few weeks old. From now on, things should go to the archive class after 30 days and be removed altogether after 400."
  code: |-
    var_1 = putLifecycle(bucket="access-logs", rules=[{"afterDays": 30, "action": "archive"}, {"afterDays": 400, "action": "expire"}])
- query: "make the whole assets bucket public"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "mirror everything under 2024/ from photos to photos-dr"
  code: |-
    var_1 = listObjects(bucket="photos", prefix="2024/")
    for loop_var in var_1.contents:
        temp_1 = copyObject(fromBucket="photos", key=loop_var.key, toBucket="photos-dr")
- query: "remove tmp/a.bin and tmp/b.bin from scratch"
  code: |-
    var_1 = deleteObject(bucket="scratch", key="tmp/a.bin")
    var_2 = deleteObject(bucket="scratch", key="tmp/b.bin")
- query: "ten newest things in invoices"
  code: var_1 = listObjects(bucket="invoices", max-keys=10)
- query: "download link for the latest dump in db-backups"
  code: |-
    var_1 = listObjects(bucket="db-backups")
    var_2 = presignUrl(bucket="db-backups", key=var_1.contents[0].key)
- query: "I need a bucket called field-recordings"
  code: |-
    var_1 = ask_user(question="What is the region?")
    var_2 = createBucket(bucket="field-recordings", region=var_1)
- query: "Our freelance editor has a 14 GB file to send us and no account here. Could you make her a link that she can upload to? It should land in the bucket inbound as cuts/final.mov, and she needs a full day to do it."
  code: var_1 = presignUrl(bucket="inbound", key="cuts/final.mov", method="PUT", expiresIn=86400)
- query: "move contract.pdf from drafts to signed"
  code: |-
    var_1 = copyObject(fromBucket="drafts", key="contract.pdf", toBucket="signed")
    var_2 = deleteObject(bucket="drafts", key="contract.pdf")
- query: "who downloaded salaries.xlsx from hr-files?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "in ci-artifacts, delete whatever is bigger than 750 MB"
  code: |-
    var_1 = listObjects(bucket="ci-artifacts")
    for loop_var in var_1.contents:
        if loop_var.sizeMb > 750:
            temp_1 = deleteObject(bucket="ci-artifacts", key=loop_var.key)
- query: "buckets cdn-de in Frankfurt and cdn-br in Brazil"
  code: |-
    var_1 = createBucket(bucket="cdn-de", region="eu-central")
    var_2 = createBucket(bucket="cdn-br", region="sa-east")
- messages:
  - {role: user, content: "upload notes.txt to team-doc"}
  - {role: assistant, content: 'var_1 = uploadObject(bucket="team-doc", file="notes.txt")'}
  query: "Error in uploadObject: 404 NoSuchBucket 'team-doc'. Did you mean 'team-docs'?"
  code: var_1 = uploadObject(bucket="team-docs", file="notes.txt")
- query: "store /mnt/tape17.tar in vault as 1999/tape17.tar, cheapest class there is"
  code: var_1 = uploadObject(bucket="vault", file="/mnt/tape17.tar", key="1999/tape17.tar", x-storage-class="archive")
- query: "If site has nothing beginning with robots, upload ./robots.txt"
  code: |-
    var_1 = listObjects(bucket="site", prefix="robots")
    if len(var_1.contents) == 0:
        temp_1 = uploadObject(bucket="site", file="./robots.txt")
- query: "For the hackathon next weekend, around 60 people will be dumping junk somewhere, and I don't want to be the one who cleans it up. Set up hack-tmp in Virginia, and have its contents vanish once they're a week old."
  code: |-
    var_1 = createBucket(bucket="hack-tmp", region="us-east")
    var_2 = putLifecycle(bucket="hack-tmp", rules=[{"afterDays": 7, "action": "expire"}])
- query: "unzip data.zip inside the imports bucket"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "logo.svg from brand is needed in web-eu and web-us too"
  code: |-
    var_1 = copyObject(fromBucket="brand", key="logo.svg", toBucket="web-eu")
    var_2 = copyObject(fromBucket="brand", key="logo.svg", toBucket="web-us")
- query: "what's under thesis/ in my bucket"
  context: "Today is Saturday 2025-03-29. The user's bucket is home-okafor."
  code: var_1 = listObjects(bucket="home-okafor", prefix="thesis/")
- query: "copy the newest nightly/ object in builds over to releases"
  code: |-
    var_1 = listObjects(bucket="builds", prefix="nightly/")
    var_2 = copyObject(fromBucket="builds", key=var_1.contents[0].key, toBucket="releases")
- query: "shareable url for menu.pdf in cafe"
  code: var_1 = presignUrl(bucket="cafe", key="menu.pdf")
- messages:
  - {role: user, content: "5 minute link to x-ray.png in scans"}
  - {role: assistant, content: 'var_1 = presignUrl(bucket="scans", key="x-ray.png", expiresIn=300)'}
  query: "it expired before she clicked. two hours?"
  code: var_1 = presignUrl(bucket="scans", key="x-ray.png", expiresIn=7200)
