# Model-written and model-labelled, from the repository alone.
- id: eshoponweb-1
  turns:
    - kind: task
      prompt: "I can see other customers' orders by changing the number in the URL. Please fix."
      gold: [src/Web/Features/OrderDetails/GetOrderDetailsHandler.cs, src/ApplicationCore/Specifications/OrderWithItemsByIdSpec.cs]
      reads: [src/Web/Features/OrderDetails/GetOrderDetailsHandler.cs, src/ApplicationCore/Specifications/OrderWithItemsByIdSpec.cs, src/Web/Controllers/OrderController.cs]
    - kind: followup
      prompt: "So UserName was passed in the request all along and never used?"
    - kind: correction
      prompt: "Filter in the query, not after loading."
    - kind: followup
      prompt: "Should it be 404 rather than BadRequest when the order belongs to somebody else?"
    - kind: chore
      prompt: "dotnet test"
    - kind: subject
      prompt: "Every purchase ships to 123 Main St. in Kent. Where is that coming from?"
      gold: [src/Web/Pages/Basket/Checkout.cshtml.cs]
      reads: [src/Web/Pages/Basket/Checkout.cshtml.cs]
    - kind: followup
      prompt: "What's the smallest change that binds the five fields from the post?"
    - kind: correction
      prompt: "No new table for saved addresses. Way out of scope."
    - kind: chore
      prompt: "Commit the first fix on its own so I can cherry-pick it to release."
    - kind: log
      prompt: |-
        From staging, after somebody deleted a product:
        System.InvalidOperationException: Sequence contains no matching element
           at System.Linq.ThrowHelper.ThrowNoMatchException()
           at System.Linq.Enumerable.First[TSource](IEnumerable`1 source, Func`2 predicate)
           at Microsoft.eShopWeb.ApplicationCore.Services.OrderService.CreateOrderAsync(Int32 basketId, Address shippingAddress) in /app/src/ApplicationCore/Services/OrderService.cs:line 41
      gold: [src/ApplicationCore/Services/OrderService.cs]
      reads: [src/ApplicationCore/Services/OrderService.cs]
    - kind: followup
      prompt: "If we skip the missing line the customer gets less than they saw on screen, and if we throw they're stuck with a basket they can't buy. I lean towards a specific exception with the item id in it. Thoughts?"
    - kind: followup
      prompt: "Go with that."
    - kind: subject
      prompt: "Nobody receives the account confirmation mail. Do we send anything at all?"
      gold: [src/Infrastructure/Services/EmailSender.cs]
      reads: [src/Infrastructure/Services/EmailSender.cs]
    - kind: chore
      prompt: "What's left uncommitted?"
- id: eshoponweb-2
  turns:
    - kind: task
      prompt: "GET api/catalog-items always takes just over a second even with 12 rows"
      gold: [src/PublicApi/CatalogItemEndpoints/CatalogItemListPagedEndpoint.cs]
      reads: [src/PublicApi/CatalogItemEndpoints/CatalogItemListPagedEndpoint.cs]
    - kind: followup
      prompt: "lol. any reason for that delay to be there"
    - kind: followup
      prompt: "also the int.Parse(Math.Ceiling(...).ToString()) thing, simplify"
    - kind: log
      prompt: |-
        System.NullReferenceException: Object reference not set to an instance of an object.
           at Microsoft.eShopWeb.ApplicationCore.Services.UriComposer.ComposePicUri(String uriTemplate) in /app/src/ApplicationCore/Services/UriComposer.cs:line 13
      gold: [src/ApplicationCore/Services/UriComposer.cs]
      reads: [src/ApplicationCore/Services/UriComposer.cs]
    - kind: subject
      prompt: "los errores 500 de la API devuelven el mensaje de la excepción al cliente, hay que ocultarlo y loguearlo"
      language: es
      gold: [src/PublicApi/Middleware/ExceptionMiddleware.cs]
      reads: [src/PublicApi/Middleware/ExceptionMiddleware.cs]
    - kind: correction
      prompt: "no, el 409 de duplicados déjalo como estaba"
      language: es
    - kind: followup
      prompt: "can ILogger go in the constructor or does it have to be an InvokeAsync param"
    - kind: chore
      prompt: "build"
    - kind: compact
    - kind: subject
      prompt: "bearer tokens are good for a week, security wants 1 hour"
      gold: [src/Infrastructure/Identity/IdentityTokenClaimService.cs]
      reads: [src/Infrastructure/Identity/IdentityTokenClaimService.cs]
    - kind: followup
      prompt: "do the ones already issued keep working"
    - kind: chore
      prompt: "whats the usual way to do refresh tokens, just conceptually"
    - kind: chore
      prompt: "ok not now. commit + push"
    - kind: subject
      prompt: "you can guess passwords on the sign in page forever, turn on lockout"
      gold: [src/Web/Areas/Identity/Pages/Account/Login.cshtml.cs]
      reads: [src/Web/Areas/Identity/Pages/Account/Login.cshtml.cs]
- id: eshoponweb-3
  turns:
    - kind: task
      prompt: "price changes don't show on the storefront home page as long as people keep hitting it. only updates when traffic dies down"
      gold: [src/Web/Services/CachedCatalogViewModelService.cs]
      reads: [src/Web/Services/CachedCatalogViewModelService.cs, src/Web/Extensions/CacheHelpers.cs]
    - kind: followup
      prompt: "sliding vs absolute, can an entry have both?"
    - kind: followup
      prompt: "GetCatalogItems builds the key from ITEMS_PER_PAGE rather than itemsPage, bug?"
    - kind: correction
      prompt: "leave brands and types as they were, those never change"
    - kind: chore
      prompt: "run unit tests only"
    - kind: subject
      prompt: "in the blazor admin a failed save just pops a toast saying \"Error\", show what the server said"
      gold: [src/BlazorAdmin/Services/HttpService.cs]
      reads: [src/BlazorAdmin/Services/HttpService.cs]
    - kind: subject
      prompt: "what happens to a guest's cart when they log in and already had one with the same product"
      gold: [src/ApplicationCore/Services/BasketService.cs, src/ApplicationCore/Entities/BasketAggregate/Basket.cs]
      reads: [src/ApplicationCore/Services/BasketService.cs, src/ApplicationCore/Entities/BasketAggregate/Basket.cs]
    - kind: followup
      prompt: "which unit price survives"
    - kind: followup
      prompt: "which unit price survives"
    - kind: log
      prompt: "Microsoft.Data.SqlClient.SqlException (0x80131904): String or binary data would be truncated in table 'CatalogDb.dbo.Catalog', column 'Name'. Truncated value: '.NET Foundation Limited Edition Organic Cotton Hoo'."
      gold: [src/Infrastructure/Data/Config/CatalogItemConfiguration.cs]
      reads: [src/Infrastructure/Data/Config/CatalogItemConfiguration.cs]
    - kind: correction
      prompt: "120, not max"
    - kind: chore
      prompt: "wie macht man bei EF Core generell eine Migration rückgängig?"
      language: de
    - kind: subject
      prompt: "der Health Check für die API ist rot, seit wir die Demo-Produkte gelöscht haben"
      language: de
      gold: [src/Web/HealthChecks/ApiHealthCheck.cs]
      reads: [src/Web/HealthChecks/ApiHealthCheck.cs]
    - kind: chore
      prompt: "great, thanks"
