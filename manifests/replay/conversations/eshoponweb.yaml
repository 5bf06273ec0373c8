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
- id: eshoponweb-4
  turns:
    - kind: task
      prompt: "my orders page has oldest on top, want newst first"
      gold: [src/ApplicationCore/Specifications/CustomerOrdersSpecification.cs]
      reads: [src/ApplicationCore/Specifications/CustomerOrdersSpecification.cs, src/Web/Features/MyOrders/GetMyOrdersHandler.cs]
    - kind: correction
      prompt: "in sql not in memory"
    - kind: subject
      prompt: "why does evry order say pending"
      gold: [src/Web/ViewModels/OrderViewModel.cs]
      reads: [src/Web/ViewModels/OrderViewModel.cs, src/Web/Views/Order/MyOrders.cshtml]
    - kind: followup
      prompt: "lol so its fake"
    - kind: followup
      prompt: "how much work"
    - kind: correction
      prompt: "nah skip"
    - kind: chore
      prompt: "comit the sort"
    - kind: subject
      prompt: "admin toasts vanish too fast"
      gold: [src/BlazorAdmin/Services/ToastService.cs]
      reads: [src/BlazorAdmin/Services/ToastService.cs]
    - kind: followup
      prompt: "errors longer?"
    - kind: chore
      prompt: "build"
    - kind: log
      prompt: |-
        InvalidOperationException: The view 'ShowRecoveryCodes' was not found. The following locations were searched:
        /Views/Manage/ShowRecoveryCodes.cshtml
        /Views/Shared/ShowRecoveryCodes.cshtml
      gold: [src/Web/Views/Manage/ShowRecoverCodes.cshtml, src/Web/Controllers/ManageController.cs]
      reads: [src/Web/Views/Manage/ShowRecoverCodes.cshtml, src/Web/Controllers/ManageController.cs]
    - kind: followup
      prompt: "just a typo??"
    - kind: subject
      prompt: "product pics on the homepage have no alt txt"
      gold: [src/Web/Pages/Shared/_product.cshtml]
      reads: [src/Web/Pages/Shared/_product.cshtml]
    - kind: followup
      prompt: "lazy load em too"
    - kind: chore
      prompt: "push pls"
- id: eshoponweb-5
  turns:
    - kind: task
      prompt: |-
        Hello. We had a privacy review last week, and one of the findings was that we give anonymous shoppers a cookie for their basket that lasts for ten years.

        The reviewers would accept thirty days. Could you please make that change, and mark the cookie as HttpOnly while you are there?
      gold: [src/Web/Pages/Basket/Index.cshtml.cs]
      reads: [src/Web/Pages/Basket/Index.cshtml.cs]
    - kind: followup
      prompt: "Thank you. Do the thirty days start again on each visit, or only when the cookie is first set?"
    - kind: correction
      prompt: "Please leave it marked as essential. The basket has to work for people who decline the banner."
    - kind: subject
      prompt: "Also, somebody put two billion mugs in their basket yesterday. I would like a maximum of 99 for each line, with a polite message if a customer asks for more."
      gold: [src/Web/Pages/Basket/BasketItemViewModel.cs, src/ApplicationCore/Entities/BasketAggregate/BasketItem.cs, src/Web/Pages/Basket/Index.cshtml]
      reads: [src/Web/Pages/Basket/BasketItemViewModel.cs, src/ApplicationCore/Entities/BasketAggregate/BasketItem.cs, src/Web/Pages/Basket/Index.cshtml]
    - kind: followup
      prompt: "One more thing: what happens if they already have 99 and add the same product again?"
    - kind: chore
      prompt: "Would you run the unit tests and commit both changes, please?"
    - kind: subject
      prompt: "OK, next: after paying, customers only see \"Thanks for your Order!\" and nothing else. Our support team would very much like the order number to be shown there, so that people can quote it on the telephone."
      gold: [src/Web/Pages/Basket/Success.cshtml, src/Web/Pages/Basket/Checkout.cshtml.cs, src/ApplicationCore/Services/OrderService.cs]
      reads: [src/Web/Pages/Basket/Success.cshtml, src/Web/Pages/Basket/Checkout.cshtml.cs, src/ApplicationCore/Services/OrderService.cs, src/Web/Pages/Basket/Success.cshtml.cs, src/ApplicationCore/Interfaces/IOrderService.cs]
    - kind: correction
      prompt: "I would prefer not to have the number in the address bar. Could you pass it some other way?"
    - kind: followup
      prompt: "Now, will it still be there if they refresh the page?"
    - kind: chore
      prompt: "In general, is it better to squash small commits like these or to keep them apart?"
    - kind: compact
    - kind: subject
      prompt: |-
        Now, something that worries me more. I noticed that a demo user and an administrator with a well-known password are created whenever the site starts, and I believe that this happens in production as well.

        Could you confirm that, and restrict it to development if so?
      gold: [src/Infrastructure/Identity/AppIdentityDbContextSeed.cs, src/Web/Program.cs, src/PublicApi/Program.cs]
      reads: [src/Infrastructure/Identity/AppIdentityDbContextSeed.cs, src/Web/Program.cs, src/PublicApi/Program.cs]
    - kind: followup
      prompt: "Also, am I right that the two accounts already in the live database have to be removed by hand?"
    - kind: subject
      prompt: "One more thing: the footer of the shop still says \"e-ShopOnWeb. All rights reserved\". Please replace the name with Example Outfitters and add the current year."
      gold: [src/Web/Views/Shared/_Layout.cshtml]
      reads: [src/Web/Views/Shared/_Layout.cshtml]
    - kind: chore
      prompt: "Perfect, thank you. Please write a short summary of today's work for my manager."
- id: eshoponweb-6
  turns:
    - kind: task
      prompt: "Add a unique-name check to the catalog item PUT endpoint. Create has one, update doesn't."
      gold: [src/PublicApi/CatalogItemEndpoints/UpdateCatalogItemEndpoint.cs]
      reads: [src/PublicApi/CatalogItemEndpoints/UpdateCatalogItemEndpoint.cs, src/PublicApi/CatalogItemEndpoints/CreateCatalogItemEndpoint.cs, src/ApplicationCore/Specifications/CatalogItemNameSpecification.cs]
    - kind: followup
      prompt: "Under READ COMMITTED, can two writers both get past that?"
    - kind: correction
      prompt: "Exclude the item's own id. Saving without renaming must not conflict."
    - kind: chore
      prompt: "Run the API integration tests."
    - kind: subject
      prompt: "Give CatalogFilterPaginatedSpecification a deterministic order. It does Skip/Take on an unordered query."
      gold: [src/ApplicationCore/Specifications/CatalogFilterPaginatedSpecification.cs]
      reads: [src/ApplicationCore/Specifications/CatalogFilterPaginatedSpecification.cs]
    - kind: followup
      prompt: "Is the clustered index enough there or do we get a sort spill? Would keyset pagination be worth it?"
    - kind: subject
      prompt: "Move the logged-out cookie revocation list from IMemoryCache to IDistributedCache. We're going to two instances."
      gold: [src/Web/Configuration/RevokeAuthenticationEvents.cs, src/Web/Controllers/UserController.cs, src/Web/Areas/Identity/Pages/Account/Logout.cshtml.cs]
      reads: [src/Web/Configuration/RevokeAuthenticationEvents.cs, src/Web/Controllers/UserController.cs, src/Web/Areas/Identity/Pages/Account/Logout.cshtml.cs]
    - kind: followup
      prompt: "What's the failure mode on a Redis partition, does every authenticated request hang?"
    - kind: correction
      prompt: "Hash the key. I don't want raw cookie values sitting in a shared store."
    - kind: chore
      prompt: "Commit what's done, one commit per topic."
    - kind: subject
      prompt: "Turn on transient fault retries for both SQL Server contexts."
      gold: [src/Infrastructure/Dependencies.cs]
      reads: [src/Infrastructure/Dependencies.cs, src/Web/Program.cs]
    - kind: followup
      prompt: "Could the execution strategy replay a non-idempotent insert after a dropped commit ack?"
    - kind: subject
      prompt: "Add LogError with an exception parameter to our logging abstraction and its adapter."
      gold: [src/ApplicationCore/Interfaces/IAppLogger.cs, src/Infrastructure/Logging/LoggerAdapter.cs]
      reads: [src/ApplicationCore/Interfaces/IAppLogger.cs, src/Infrastructure/Logging/LoggerAdapter.cs]
    - kind: correction
      prompt: "Exception first, same order as the framework's."
    - kind: followup
      prompt: "Does the params array box and allocate even when the level is disabled?"
    - kind: chore
      prompt: "Build with warnings as errors, then push."
- id: eshoponweb-7
  turns:
    - kind: task
      prompt: "管理画面で商品の価格を 1000 より大きくすると validation エラーになります。円で売るので上限を 100 万にしてください"
      language: ja
      gold: [src/BlazorShared/Models/CatalogItem.cs, src/BlazorShared/Models/CreateCatalogItemRequest.cs]
      reads: [src/BlazorShared/Models/CatalogItem.cs, src/BlazorShared/Models/CreateCatalogItemRequest.cs]
    - kind: followup
      prompt: "新規作成と編集、両方直りましたか？"
      language: ja
    - kind: correction
      prompt: "正規表現はそのままでいいです。Range だけ変えて"
      language: ja
    - kind: chore
      prompt: "build が通ったら commit お願いします"
      language: ja
    - kind: subject
      prompt: "別の管理者が商品を編集しても、こちらの一覧は reload しても1分くらい古いままです。どこで cache してるんでしょう？"
      language: ja
      gold: [src/BlazorAdmin/Services/CachedCatalogItemServiceDecorator.cs]
      reads: [src/BlazorAdmin/Services/CachedCatalogItemServiceDecorator.cs]
    - kind: followup
      prompt: "List と ListPaged が同じ key なのは問題ないんですか"
      language: ja
    - kind: chore
      prompt: "ちなみに localStorage と sessionStorage の違いって何でしたっけ"
      language: ja
    - kind: log
      prompt: |-
        新しいフロントから API を呼ぶとこれが出ます
        Access to fetch at 'https://api.example.com/api/catalog-brands' from origin 'https://shop2.example.com' has been blocked by CORS policy: No 'Access-Control-Allow-Origin' header is present on the requested resource.
      language: ja
      gold: [src/PublicApi/Program.cs]
      reads: [src/PublicApi/Program.cs]
    - kind: correction
      prompt: "AllowAnyOrigin はダメです。設定から配列で読むようにして"
      language: ja
    - kind: followup
      prompt: "末尾にスラッシュがあっても大丈夫？"
      language: ja
    - kind: subject
      prompt: "起動時に DB がまだ上がっていないと、商品の初期データ投入が retry で成功しても結局例外になるみたいです。見てもらえますか"
      language: ja
      gold: [src/Infrastructure/Data/CatalogContextSeed.cs]
      reads: [src/Infrastructure/Data/CatalogContextSeed.cs]
    - kind: followup
      prompt: "retry の間に待ち時間はないんですか？"
      language: ja
    - kind: subject
      prompt: "認証アプリで QR コードを読むと名前が eShopOnWeb と表示されるので、うちのショップ名 Example Store に変えたい"
      language: ja
      gold: [src/Web/Controllers/ManageController.cs]
      reads: [src/Web/Controllers/ManageController.cs]
    - kind: followup
      prompt: "登録済みのユーザーに影響はありますか"
      language: ja
    - kind: chore
      prompt: "ありがとうございます。PR の説明は英語で書いてください"
      language: ja
