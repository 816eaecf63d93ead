tools:
- name: sync_folders
  description: Copy new and changed files from one folder to another.
  parameters:
    source: {type: string, required: true, description: The folder to copy from.}
    destination: {type: string, required: true, description: The folder to copy to.}
    include: {type: "list[string]", description: "Glob patterns to copy, e.g. *.txt."}
    exclude: {type: "list[string]", description: Glob patterns to skip.}
    delete_extra: {type: boolean, description: Remove destination files that the source lacks.}
- name: create_archive
  description: Pack files and folders into one archive.
  parameters:
    paths: {type: "list[string]", required: true, description: What to pack.}
    output: {type: string, required: true, description: The archive file.}
    level: {type: integer, description: Compression from 0 (none) to 9 (maximum).}
- name: set_permissions
  description: Set the mode of one file or folder.
  parameters:
    path: {type: string, required: true, description: The path.}
    mode: {type: string, required: true, description: "Three octal digits, e.g. 644."}
    recursive: {type: boolean, description: Apply to everything inside too.}
requests:
- query: Update /mnt/backup/docs from /home/ivy/docs, skipping .tmp and .bak files.
  code: var_1 = sync_folders(source="/home/ivy/docs", destination="/mnt/backup/docs", exclude=["*.tmp", "*.bak"])
- query: Make release.zip from bin, LICENSE and README.md with maximum compression.
  code: var_1 = create_archive(paths=["bin", "LICENSE", "README.md"], output="release.zip", level=9)
- query: Set deploy.sh, build.sh and test.sh to 755.
  code: |-
    var_1 = set_permissions(path="deploy.sh", mode="755")
    var_2 = set_permissions(path="build.sh", mode="755")
    var_3 = set_permissions(path="test.sh", mode="755")
- query: Only the owner should be able to read and write diary.txt, and nobody else should have any access.
  code: var_1 = set_permissions(path="diary.txt", mode="600")
- query: Sync dist to /var/www/site and get rid of anything there that is no longer in dist.
  code: var_1 = sync_folders(source="dist", destination="/var/www/site", delete_extra=True)
- query: Copy the *.jpg and *.png files from /media/card to ~/Pictures, and the same to /nas/photos.
  code: |-
    var_1 = sync_folders(source="/media/card", destination="~/Pictures", include=["*.jpg", "*.png"])
    var_2 = sync_folders(source="/media/card", destination="/nas/photos", include=["*.jpg", "*.png"])
- query: Unzip release.zip into my Downloads folder.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Archive logs/nov as nov.tgz and logs/dec as dec.tgz, both at level 6.
  code: |-
    var_1 = create_archive(paths=["logs/nov"], output="nov.tgz", level=6)
    var_2 = create_archive(paths=["logs/dec"], output="dec.tgz", level=6)
- query: Apply rwxr-x--- to /srv/app and all of its contents.
  code: var_1 = set_permissions(path="/srv/app", mode="750", recursive=True)
- query: Bundle a.mkv and b.mkv into clips.tar uncompressed, then sync projects to /ext/projects without deleting anything.
  code: |-
    var_1 = create_archive(paths=["a.mkv", "b.mkv"], output="clips.tar", level=0)
    var_2 = sync_folders(source="projects", destination="/ext/projects", delete_extra=False)
- query: Except for test_*, copy everything matching *.py into stage from src.
  code: var_1 = sync_folders(source="src", destination="stage", include=["*.py"], exclude=["test_*"])
- query: Could you zip up essay.docx and figures as hw3_jpark.zip?
  code: var_1 = create_archive(paths=["essay.docx", "figures"], output="hw3_jpark.zip")
