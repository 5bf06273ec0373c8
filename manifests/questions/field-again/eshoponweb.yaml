# Model-labelled a second time, without sight of the first labels.
- id: eshoponweb-03
  q: PublicApi map exceptions to http status codes
  gold: [src/PublicApi/Middleware/ExceptionMiddleware.cs]
  lines: ['src/PublicApi/Middleware/ExceptionMiddleware.cs:31-53 ExceptionMiddleware.HandleExceptionAsync']
  key_lines: ['src/PublicApi/Middleware/ExceptionMiddleware.cs:35', 'src/PublicApi/Middleware/ExceptionMiddleware.cs:37', 'src/PublicApi/Middleware/ExceptionMiddleware.cs:46']
- id: eshoponweb-08
  q: fetching the product list from the REST API always takes over a second, even with a dozen rows in the database
  gold: [src/PublicApi/CatalogItemEndpoints/CatalogItemListPagedEndpoint.cs]
  lines: ['src/PublicApi/CatalogItemEndpoints/CatalogItemListPagedEndpoint.cs:40-72 CatalogItemListPagedEndpoint.HandleAsync']
  key_lines: ['src/PublicApi/CatalogItemEndpoints/CatalogItemListPagedEndpoint.cs:42']
- id: eshoponweb-13
  q: ComposePicUri
  gold: [src/ApplicationCore/Services/UriComposer.cs]
  lines: ['src/ApplicationCore/Services/UriComposer.cs:11-14 UriComposer.ComposePicUri']
  key_lines: ['src/ApplicationCore/Services/UriComposer.cs:11']
- id: eshoponweb-18
  q: Updating quantity of item ID:17 to 3.
  gold: [src/ApplicationCore/Services/BasketService.cs]
  lines: ['src/ApplicationCore/Services/BasketService.cs:47-64 BasketService.SetQuantities']
  key_lines: ['src/ApplicationCore/Services/BasketService.cs:57']
- id: eshoponweb-23
  q: How many seconds does a toast stay on screen in the admin?
  gold: [src/BlazorAdmin/Services/ToastService.cs]
  lines: ['src/BlazorAdmin/Services/ToastService.cs:37-45 ToastService.SetCountdown']
  key_lines: ['src/BlazorAdmin/Services/ToastService.cs:41']
- id: eshoponweb-28
  q: list of stylesheets that get combined into site.min.css
  gold: [src/Web/bundleconfig.json]
  key_lines: ['src/Web/bundleconfig.json:3-5']
- id: eshoponweb-33
  q: css that makes the account dropdown slide open on hover
  gold: [src/Web/wwwroot/css/shared/components/identity/identity.css, src/Web/wwwroot/css/shared/components/identity/identity.scss]
  key_lines: ['src/Web/wwwroot/css/shared/components/identity/identity.css:42', 'src/Web/wwwroot/css/shared/components/identity/identity.css:44-45', 'src/Web/wwwroot/css/shared/components/identity/identity.scss:41', 'src/Web/wwwroot/css/shared/components/identity/identity.scss:43']
- id: eshoponweb-38
  q: I'm changing CatalogItem.UpdateDetails, which call sites do I need to update?
  gold: [src/PublicApi/CatalogItemEndpoints/UpdateCatalogItemEndpoint.cs, src/Web/Services/CatalogItemViewModelService.cs]
  lines: ['src/PublicApi/CatalogItemEndpoints/UpdateCatalogItemEndpoint.cs:37-66 UpdateCatalogItemEndpoint.HandleAsync', 'src/Web/Services/CatalogItemViewModelService.cs:18-27 CatalogItemViewModelService.UpdateCatalogItem']
  key_lines: ['src/PublicApi/CatalogItemEndpoints/UpdateCatalogItemEndpoint.cs:48', 'src/Web/Services/CatalogItemViewModelService.cs:25']
- id: eshoponweb-43
  q: How do I deploy this to Azure?
  gold: [README.md]
  key_lines: ['README.md:71', 'README.md:76', 'README.md:79', 'README.md:81']
- id: eshoponweb-48
  q: after logout, how is the old auth cookie recorded and then refused on later requests
  gold: [src/Web/Configuration/RevokeAuthenticationEvents.cs, src/Web/Areas/Identity/Pages/Account/Logout.cshtml.cs, src/Web/Controllers/UserController.cs]
  lines: ['src/Web/Configuration/RevokeAuthenticationEvents.cs:23-34 RevokeAuthenticationEvents.ValidatePrincipal', 'src/Web/Areas/Identity/Pages/Account/Logout.cshtml.cs:31-51 LogoutModel.OnPost', 'src/Web/Controllers/UserController.cs:41-58 UserController.Logout']
  key_lines: ['src/Web/Configuration/RevokeAuthenticationEvents.cs:28', 'src/Web/Configuration/RevokeAuthenticationEvents.cs:31', 'src/Web/Areas/Identity/Pages/Account/Logout.cshtml.cs:37', 'src/Web/Controllers/UserController.cs:51']
