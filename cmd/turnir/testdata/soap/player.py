import sys

import zeep

url, user, port = sys.argv[1:]
service = zeep.Client(url + "?wsdl").bind("EhoGame", port)
reply = service.StartGame(user, "greedy")
status, session, moves = reply.StartGameResult, reply.sessionID, []
while status == 0:
    moves.append(reply.opMove)
    moves.append(next(c for c in range(1, 11) if moves.count(c) < 10))
    reply = service.MakeMove(session, moves[-1])
    status = reply.MakeMoveResult
print(f"status={status} {reply.statusText}")
