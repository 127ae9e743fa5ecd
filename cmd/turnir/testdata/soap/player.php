<?php
[, $url, $user] = $argv;
$service = new SoapClient("$url?WSDL", ['cache_wsdl' => WSDL_CACHE_NONE]);
$reply = $service->StartGame(['userName' => $user, 'opUserName' => 'greedy']);
[$status, $session, $heights] = [$reply->StartGameResult, $reply->sessionID, array_fill(0, 11, 0)];
while ($status === 0) {
    $heights[$reply->opMove]++;
    for ($column = 1; $heights[$column] === 10; $column++);
    $heights[$column]++;
    $reply = $service->MakeMove(['sessionID' => $session, 'pos' => $column]);
    $status = $reply->MakeMoveResult;
}
echo "status=$status $reply->statusText\n";
