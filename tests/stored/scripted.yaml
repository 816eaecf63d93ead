url: http://127.0.0.1:44211/v1
model: scripted
