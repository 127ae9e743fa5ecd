// The client class of the EhoGame service. Add Web Reference and Mono's wsdl make the like of it.

using System.Web.Services;
using System.Web.Services.Description;
using System.Web.Services.Protocols;

namespace EhoWebService
{
    [WebServiceBinding(Name = "EhoGameSoap", Namespace = "http://tempuri.org/")]
    public class EhoGame : SoapHttpClientProtocol
    {
        public EhoGame()
        {
            Url = "http://127.0.0.1:8080/webservices/eho/EhoGame.asmx";
        }

        [SoapDocumentMethod("http://tempuri.org/StartGame", Use = SoapBindingUse.Literal)]
        public int StartGame(string userName, string opUserName, out string sessionID, out int opMove, out string statusText)
        {
            object[] results = Invoke("StartGame", new object[] { userName, opUserName });
            sessionID = (string)results[1];
            opMove = (int)results[2];
            statusText = (string)results[3];
            return (int)results[0];
        }

        [SoapDocumentMethod("http://tempuri.org/MakeMove", Use = SoapBindingUse.Literal)]
        public int MakeMove(string sessionID, int pos, out int opMove, out string statusText)
        {
            object[] results = Invoke("MakeMove", new object[] { sessionID, pos });
            opMove = (int)results[1];
            statusText = (string)results[2];
            return (int)results[0];
        }
    }
}
