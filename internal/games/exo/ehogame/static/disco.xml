<?xml version="1.0" encoding="utf-8"?>
<discovery xmlns:xsd="http://www.w3.org/2001/XMLSchema" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns="http://schemas.xmlsoap.org/disco/">
  <contractRef ref="ADDRESS?wsdl" docRef="ADDRESS" xmlns="http://schemas.xmlsoap.org/disco/scl/" />
  <soap address="ADDRESS" xmlns:q1="http://tempuri.org/" binding="q1:EhoGameSoap" xmlns="http://schemas.xmlsoap.org/disco/soap/" />
  <soap address="ADDRESS" xmlns:q2="http://tempuri.org/" binding="q2:EhoGameSoap12" xmlns="http://schemas.xmlsoap.org/disco/soap/" />
</discovery>