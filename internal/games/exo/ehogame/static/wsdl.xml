<?xml version="1.0" encoding="utf-8"?>
<wsdl:definitions xmlns:soapenc="http://schemas.xmlsoap.org/soap/encoding/" xmlns:soap12="http://schemas.xmlsoap.org/wsdl/soap12/" xmlns:http="http://schemas.xmlsoap.org/wsdl/http/" xmlns:tns="http://tempuri.org/" xmlns:mime="http://schemas.xmlsoap.org/wsdl/mime/" xmlns:tm="http://microsoft.com/wsdl/mime/textMatching/" xmlns:s="http://www.w3.org/2001/XMLSchema" xmlns:soap="http://schemas.xmlsoap.org/wsdl/soap/" targetNamespace="http://tempuri.org/" xmlns:wsdl="http://schemas.xmlsoap.org/wsdl/">
  <wsdl:types>
    <s:schema elementFormDefault="qualified" targetNamespace="http://tempuri.org/">
      <s:element name="StartGame">
        <s:complexType>
          <s:sequence>
            <s:element minOccurs="0" maxOccurs="1" name="userName" type="s:string" />
            <s:element minOccurs="0" maxOccurs="1" name="opUserName" type="s:string" />
          </s:sequence>
        </s:complexType>
      </s:element>
      <s:element name="StartGameResponse">
        <s:complexType>
          <s:sequence>
            <s:element minOccurs="1" maxOccurs="1" name="StartGameResult" type="s:int" />
            <s:element minOccurs="0" maxOccurs="1" name="sessionID" type="s:string" />
            <s:element minOccurs="1" maxOccurs="1" name="opMove" type="s:int" />
            <s:element minOccurs="0" maxOccurs="1" name="statusText" type="s:string" />
          </s:sequence>
        </s:complexType>
      </s:element>
      <s:element name="MakeMove">
        <s:complexType>
          <s:sequence>
            <s:element minOccurs="0" maxOccurs="1" name="sessionID" type="s:string" />
            <s:element minOccurs="1" maxOccurs="1" name="pos" type="s:int" />
          </s:sequence>
        </s:complexType>
      </s:element>
      <s:element name="MakeMoveResponse">
        <s:complexType>
          <s:sequence>
            <s:element minOccurs="1" maxOccurs="1" name="MakeMoveResult" type="s:int" />
            <s:element minOccurs="1" maxOccurs="1" name="opMove" type="s:int" />
            <s:element minOccurs="0" maxOccurs="1" name="statusText" type="s:string" />
          </s:sequence>
        </s:complexType>
      </s:element>
    </s:schema>
  </wsdl:types>
  <wsdl:message name="StartGameSoapIn">
    <wsdl:part name="parameters" element="tns:StartGame" />
  </wsdl:message>
  <wsdl:message name="StartGameSoapOut">
    <wsdl:part name="parameters" element="tns:StartGameResponse" />
  </wsdl:message>
  <wsdl:message name="MakeMoveSoapIn">
    <wsdl:part name="parameters" element="tns:MakeMove" />
  </wsdl:message>
  <wsdl:message name="MakeMoveSoapOut">
    <wsdl:part name="parameters" element="tns:MakeMoveResponse" />
  </wsdl:message>
  <wsdl:portType name="EhoGameSoap">
    <wsdl:operation name="StartGame">
      <wsdl:input message="tns:StartGameSoapIn" />
      <wsdl:output message="tns:StartGameSoapOut" />
    </wsdl:operation>
    <wsdl:operation name="MakeMove">
      <wsdl:input message="tns:MakeMoveSoapIn" />
      <wsdl:output message="tns:MakeMoveSoapOut" />
    </wsdl:operation>
  </wsdl:portType>
  <wsdl:binding name="EhoGameSoap" type="tns:EhoGameSoap">
    <soap:binding transport="http://schemas.xmlsoap.org/soap/http" />
    <wsdl:operation name="StartGame">
      <soap:operation soapAction="http://tempuri.org/StartGame" style="document" />
      <wsdl:input>
        <soap:body use="literal" />
      </wsdl:input>
      <wsdl:output>
        <soap:body use="literal" />
      </wsdl:output>
    </wsdl:operation>
    <wsdl:operation name="MakeMove">
      <soap:operation soapAction="http://tempuri.org/MakeMove" style="document" />
      <wsdl:input>
        <soap:body use="literal" />
      </wsdl:input>
      <wsdl:output>
        <soap:body use="literal" />
      </wsdl:output>
    </wsdl:operation>
  </wsdl:binding>
  <wsdl:binding name="EhoGameSoap12" type="tns:EhoGameSoap">
    <soap12:binding transport="http://schemas.xmlsoap.org/soap/http" />
    <wsdl:operation name="StartGame">
      <soap12:operation soapAction="http://tempuri.org/StartGame" style="document" />
      <wsdl:input>
        <soap12:body use="literal" />
      </wsdl:input>
      <wsdl:output>
        <soap12:body use="literal" />
      </wsdl:output>
    </wsdl:operation>
    <wsdl:operation name="MakeMove">
      <soap12:operation soapAction="http://tempuri.org/MakeMove" style="document" />
      <wsdl:input>
        <soap12:body use="literal" />
      </wsdl:input>
      <wsdl:output>
        <soap12:body use="literal" />
      </wsdl:output>
    </wsdl:operation>
  </wsdl:binding>
  <wsdl:service name="EhoGame">
    <wsdl:port name="EhoGameSoap" binding="tns:EhoGameSoap">
      <soap:address location="ADDRESS" />
    </wsdl:port>
    <wsdl:port name="EhoGameSoap12" binding="tns:EhoGameSoap12">
      <soap12:address location="ADDRESS" />
    </wsdl:port>
  </wsdl:service>
</wsdl:definitions>