import { OAuth2Server } from "oauth2-mock-server";

/** A local OpenID Connect server that signs in whoever `profile` describes. */
export class FakeGoogle {
  profile: Record<string, unknown> = {};
  private readonly server = new OAuth2Server();

  get variables() {
    return {
      GOOGLE_CLIENT_ID: "fakeclient",
      GOOGLE_CLIENT_SECRET: "fakesecret",
      GOOGLE_ISSUER: this.server.issuer.url!,
    };
  }

  async start() {
    await this.server.issuer.keys.generate("RS256");
    await this.server.start(0, "127.0.0.1");
    this.server.issuer.url = `http://127.0.0.1:${this.server.address().port}`;
    this.server.service.on("beforeTokenSigning", (token) =>
      Object.assign(token.payload, this.profile),
    );
    return this;
  }

  stop() {
    return this.server.stop();
  }
}
