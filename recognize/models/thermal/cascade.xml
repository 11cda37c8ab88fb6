<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>16</width>
  <featureParams>
    <maxCatCount>0</maxCatCount></featureParams>
  <stages>
    <_>
      <stageThreshold>-1</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 0</internalNodes>
          <leafValues>
            0 0</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.31827083877937</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1 0.092027395963668823</internalNodes>
          <leafValues>
            -0.62838816163228839 0.58960509568113051</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 0.13731493055820465</internalNodes>
          <leafValues>
            -0.27149757516405509 0.60792865289269504</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 0.012670464813709259</internalNodes>
          <leafValues>
            -0.37545142768964979 0.31480904654352798</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 0.079918771982192993</internalNodes>
          <leafValues>
            -0.1524176394631773 0.59226160165099839</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 0.0259055495262146</internalNodes>
          <leafValues>
            -0.30133550369774337 0.27893135469432223</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 -0.041443154215812683</internalNodes>
          <leafValues>
            0.4420011147965785 -0.20165435001507995</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 0.013854533433914185</internalNodes>
          <leafValues>
            0.15144299245148593 -0.46960474104074856</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 0.064529165625572205</internalNodes>
          <leafValues>
            -0.11913603196092759 0.55690524675839226</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2685729109947619</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 9 -0.093386918306350708</internalNodes>
          <leafValues>
            0.58767384031894698 -0.52868248904962456</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 0.049256086349487305</internalNodes>
          <leafValues>
            -0.47124417528122425 0.27671118039025933</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 0.074026882648468018</internalNodes>
          <leafValues>
            -0.32668447946609958 0.34775434327787164</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 -0.24311229586601257</internalNodes>
          <leafValues>
            0.49959493693410811 -0.1577452209148888</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 0.040249168872833252</internalNodes>
          <leafValues>
            -0.17412176496527379 0.50330789523331976</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -0.013736747205257416</internalNodes>
          <leafValues>
            0.51826251857167993 -0.15454523344048376</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 -0.12282580137252808</internalNodes>
          <leafValues>
            0.55921811147643719 -0.12780252527649855</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 -0.085584372282028198</internalNodes>
          <leafValues>
            -0.52313531349168929 0.13812441079369733</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 -0.0090530030429363251</internalNodes>
          <leafValues>
            0.42577141312722638 -0.15521571003044368</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -0.0097530074417591095</internalNodes>
          <leafValues>
            0.3432568634873191 -0.16714419177376189</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 -0.06124114990234375</internalNodes>
          <leafValues>
            -0.36910849127400308 0.13568063878325223</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -0.0036103501915931702</internalNodes>
          <leafValues>
            0.2180443230388584 -0.20353262138202183</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 -0.0023457594215869904</internalNodes>
          <leafValues>
            0.36766672725500649 -0.10746995856804169</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 -0.10621184855699539</internalNodes>
          <leafValues>
            0.47861199932937798 -0.080275293501407385</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3278691539511243</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 23 -0.079349756240844727</internalNodes>
          <leafValues>
            0.544325876521491 -0.41431708771958753</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 0.10991024971008301</internalNodes>
          <leafValues>
            -0.34792649433391371 0.37206829817634501</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 0.047635987401008606</internalNodes>
          <leafValues>
            -0.47729107736542203 0.2121864275397306</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 0.068008586764335632</internalNodes>
          <leafValues>
            -0.15278719227986604 0.48367771021552525</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 0.15686242282390594</internalNodes>
          <leafValues>
            -0.15272883321198771 0.54043579451044566</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 -0.054101310670375824</internalNodes>
          <leafValues>
            0.53464939964169234 -0.12634132539096171</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -0.094136804342269897</internalNodes>
          <leafValues>
            0.50962469115740006 -0.10269820514343586</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 0.023760430514812469</internalNodes>
          <leafValues>
            -0.11050828606648486 0.4696934759553712</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 -0.17180515825748444</internalNodes>
          <leafValues>
            0.42751715461319983 -0.12868608413961918</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 0.0024222135543823242</internalNodes>
          <leafValues>
            -0.30071609001742944 0.15589192148380349</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 -0.0060170926153659821</internalNodes>
          <leafValues>
            0.35193465761659798 -0.11392686823802378</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 -0.0051061157137155533</internalNodes>
          <leafValues>
            0.44434026889827244 -0.10437665778514237</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 0.07493215799331665</internalNodes>
          <leafValues>
            0.065884703660226127 -0.66490434786258967</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 -0.044423297047615051</internalNodes>
          <leafValues>
            0.52102615878420067 -0.082699017953676818</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 0.0031616911292076111</internalNodes>
          <leafValues>
            -0.1184096298621493 0.36372451636809811</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 0.0055978521704673767</internalNodes>
          <leafValues>
            -0.1112834278488819 0.34119075852272845</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 -0.040419545024633408</internalNodes>
          <leafValues>
            -0.73264204729487192 0.051194787955972133</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 0.02164989709854126</internalNodes>
          <leafValues>
            0.071817876882296169 -0.49638207670271745</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 -0.10338100790977478</internalNodes>
          <leafValues>
            -0.3987241323554791 0.081082800556167636</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 0.066053211688995361</internalNodes>
          <leafValues>
            -0.10352127558701082 0.34208114847289284</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2920141836664436</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 43 0.099311068654060364</internalNodes>
          <leafValues>
            -0.3622470735145088 0.60313587218717646</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 -0.0091161727905273438</internalNodes>
          <leafValues>
            0.16539729472307343 -0.55633223606323767</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 -0.03471723198890686</internalNodes>
          <leafValues>
            0.18535883737173348 -0.34955349098249844</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 -0.0030385162681341171</internalNodes>
          <leafValues>
            0.28431961421364182 -0.22172855996454696</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 0.064014911651611328</internalNodes>
          <leafValues>
            -0.1382997061350299 0.4099814072528713</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 0.075573928654193878</internalNodes>
          <leafValues>
            -0.10181302698713053 0.59088317002296353</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 0.085272416472434998</internalNodes>
          <leafValues>
            -0.10119236913341495 0.47095001424136945</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 0.066639348864555359</internalNodes>
          <leafValues>
            -0.092668140549655914 0.5030417295496955</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 -0.011283997446298599</internalNodes>
          <leafValues>
            0.41213679900810923 -0.11942805678872741</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 0.015291765332221985</internalNodes>
          <leafValues>
            -0.35142442005602265 0.13266564293586822</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 0.012230731546878815</internalNodes>
          <leafValues>
            -0.33115788631813931 0.13438785072753015</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 0.025938600301742554</internalNodes>
          <leafValues>
            -0.13084797202832804 0.3392250241085692</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -0.11269059777259827</internalNodes>
          <leafValues>
            0.4319088163940803 -0.094100887393182842</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 -0.022797936573624611</internalNodes>
          <leafValues>
            -0.59123408044314207 0.061593739770507756</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 -0.0071416459977626801</internalNodes>
          <leafValues>
            0.26739991537935076 -0.13119884705859128</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 0.012983523309230804</internalNodes>
          <leafValues>
            -0.13144749733655767 0.38188151705321033</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 -0.073765315115451813</internalNodes>
          <leafValues>
            0.40593255250811372 -0.080653579827450764</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 0.039116069674491882</internalNodes>
          <leafValues>
            0.054411346661998608 -0.56266281944785479</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 -0.0050754733383655548</internalNodes>
          <leafValues>
            -0.31679157131134528 0.091290436860852198</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -0.00013719312846660614</internalNodes>
          <leafValues>
            -0.2258730588394206 0.12572650664978982</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 -0.086222752928733826</internalNodes>
          <leafValues>
            -0.43468989301509997 0.061567410885872614</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 -0.044992461800575256</internalNodes>
          <leafValues>
            -0.64069463142649574 0.039591694441835558</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 0.12679374217987061</internalNodes>
          <leafValues>
            0.031752112437072634 -0.6919551258326142</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 -0.0098532438278198242</internalNodes>
          <leafValues>
            0.27994483275679516 -0.088381150559195376</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 0.15638966858386993</internalNodes>
          <leafValues>
            -0.042479228730744764 0.59900205423124642</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -0.028934858739376068</internalNodes>
          <leafValues>
            0.29433202437149686 -0.086102531263239274</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 0.0059971362352371216</internalNodes>
          <leafValues>
            -0.071927998545714425 0.34092584974281076</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 0.0087258964776992798</internalNodes>
          <leafValues>
            -0.080521586834687131 0.28021823271711199</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3366643264744247</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 71 0.081531450152397156</internalNodes>
          <leafValues>
            -0.36440304565825959 0.39048368297843655</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 0.026918813586235046</internalNodes>
          <leafValues>
            -0.19669265545714712 0.45493508942419225</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 0.042725339531898499</internalNodes>
          <leafValues>
            -0.48153466248132626 0.15781725480871478</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 0.00078299269080162048</internalNodes>
          <leafValues>
            -0.44447376587601911 0.12940671334945214</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 0.090368479490280151</internalNodes>
          <leafValues>
            -0.1109584633942373 0.48317188334180683</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 0.044702038168907166</internalNodes>
          <leafValues>
            -0.12902666860273068 0.48483356853235171</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 -0.012985944747924805</internalNodes>
          <leafValues>
            0.1343854327126161 -0.43054930556073751</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 0.042084991931915283</internalNodes>
          <leafValues>
            -0.10314229985430197 0.3881372381013688</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 0.16444744169712067</internalNodes>
          <leafValues>
            -0.07238088288985077 0.59192167563672182</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 -0.029779523611068726</internalNodes>
          <leafValues>
            0.45571085570560188 -0.091417776616475432</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 0.0032774060964584351</internalNodes>
          <leafValues>
            -0.33713626889121528 0.13310997829717197</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 -0.0089995302259922028</internalNodes>
          <leafValues>
            -0.58288695549804193 0.066558350455280163</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 -0.037071391940116882</internalNodes>
          <leafValues>
            0.27371844802687223 -0.13139436763851417</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 -0.0035002157092094421</internalNodes>
          <leafValues>
            -0.37993830635726172 0.090981668143957958</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 0.01126849465072155</internalNodes>
          <leafValues>
            0.047842541600154595 -0.64885252798965976</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 -0.002935236319899559</internalNodes>
          <leafValues>
            0.39935606026551596 -0.081562953214849063</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 -0.05169910192489624</internalNodes>
          <leafValues>
            0.20045563788111445 -0.1454922470910168</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 -0.065673701465129852</internalNodes>
          <leafValues>
            0.39190268895781527 -0.07298656567260868</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 0.012613341212272644</internalNodes>
          <leafValues>
            -0.13203206976183968 0.25947684280291045</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 -0.044556498527526855</internalNodes>
          <leafValues>
            0.10947739752146592 -0.23981820563555797</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 0.019539922475814819</internalNodes>
          <leafValues>
            -0.09392607216043572 0.28102877543975602</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -0.0093752406537532806</internalNodes>
          <leafValues>
            0.26856647485778729 -0.093682423428092076</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 0.035238444805145264</internalNodes>
          <leafValues>
            -0.070091819162107341 0.38537672424435621</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 0.023323379456996918</internalNodes>
          <leafValues>
            -0.073596716597043255 0.31667077539340061</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 0.046288654208183289</internalNodes>
          <leafValues>
            -0.17411594010659465 0.14069786290354447</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 0.0024609453976154327</internalNodes>
          <leafValues>
            -0.087823608697351854 0.27259107263170218</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -0.13247689604759216</internalNodes>
          <leafValues>
            -0.51667168513505513 0.043920560781996888</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 0.0081186592578887939</internalNodes>
          <leafValues>
            -0.074774907025197859 0.28802325771165621</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 0.012918908149003983</internalNodes>
          <leafValues>
            -0.17691733478046937 0.11765254679413853</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 0.000646200031042099</internalNodes>
          <leafValues>
            -0.1434549073933423 0.15301248439859991</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 0.008349686861038208</internalNodes>
          <leafValues>
            0.046649046325179001 -0.50363028042753855</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 0.12929260730743408</internalNodes>
          <leafValues>
            0.024739404452954212 -0.70879862878560196</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 -0.0087183080613613129</internalNodes>
          <leafValues>
            0.25648288213147535 -0.074056616107746789</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 -0.0074875745922327042</internalNodes>
          <leafValues>
            -0.37904338961950529 0.049711043182440261</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 -0.028921417891979218</internalNodes>
          <leafValues>
            0.21511616369114731 -0.090556765015249577</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 -0.007719915360212326</internalNodes>
          <leafValues>
            0.34228787339767225 -0.05255824504225292</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 -0.11902803182601929</internalNodes>
          <leafValues>
            -0.41662169363612345 0.045493601434908236</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 0.19699518382549286</internalNodes>
          <leafValues>
            -0.031573135623632183 0.6048976680539665</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 0.008671831339597702</internalNodes>
          <leafValues>
            0.046083059327552543 -0.4089565336477487</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 -0.00086662545800209045</internalNodes>
          <leafValues>
            0.093915686832426945 -0.17697869782093298</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2804749276225993</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 111 0.10583905875682831</internalNodes>
          <leafValues>
            -0.28650045771038812 0.48537510421481694</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 0.030690960586071014</internalNodes>
          <leafValues>
            -0.20538821202108265 0.30443861968907854</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 -0.028834253549575806</internalNodes>
          <leafValues>
            0.10850807534602191 -0.39071961272945144</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 0.0095734186470508575</internalNodes>
          <leafValues>
            -0.11853512944959951 0.37998724676921941</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 -0.016725108027458191</internalNodes>
          <leafValues>
            0.40458643968477753 -0.10846569694800932</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 1.2984499335289001e-05</internalNodes>
          <leafValues>
            0.13172734719419338 -0.33853913524639362</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 -0.0048095211386680603</internalNodes>
          <leafValues>
            0.17112572811397145 -0.22288997558244114</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 0.035975813865661621</internalNodes>
          <leafValues>
            -0.3284579354445043 0.10272014055389249</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 0.012983359396457672</internalNodes>
          <leafValues>
            -0.1208654503979216 0.30323849183516277</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 0.0015592444688081741</internalNodes>
          <leafValues>
            -0.28025739847339942 0.13015657220614482</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 -0.010038048028945923</internalNodes>
          <leafValues>
            0.1389382799764538 -0.29387145791503755</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 0.072267398238182068</internalNodes>
          <leafValues>
            -0.087701049726524746 0.42771802959227651</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 0.03804171085357666</internalNodes>
          <leafValues>
            0.076456663297556945 -0.45297381519104735</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 0.0072797276079654694</internalNodes>
          <leafValues>
            -0.098384967655906763 0.30557297037129011</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 -0.013353738933801651</internalNodes>
          <leafValues>
            0.36539221350768547 -0.075406556568754765</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 0.10146552324295044</internalNodes>
          <leafValues>
            -0.066944350904696304 0.40943478900824654</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 -0.041091427206993103</internalNodes>
          <leafValues>
            0.28481334152856291 -0.10605406939593527</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 -0.0048487652093172073</internalNodes>
          <leafValues>
            0.38742137315319825 -0.07815320839027437</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 0.014219924807548523</internalNodes>
          <leafValues>
            0.075364110412045368 -0.40161769709042611</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 0.10852837562561035</internalNodes>
          <leafValues>
            -0.085169737479110053 0.32934612080441006</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 0.0061476919800043106</internalNodes>
          <leafValues>
            -0.097249193945587148 0.3352074840941377</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 0.014137875288724899</internalNodes>
          <leafValues>
            -0.065289106147383452 0.45153011829067213</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 0.065337643027305603</internalNodes>
          <leafValues>
            -0.14871449640724013 0.17544572459574226</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 -0.017466749995946884</internalNodes>
          <leafValues>
            -0.49705770600585969 0.047806433261069634</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 0.017192650586366653</internalNodes>
          <leafValues>
            0.051801628478212923 -0.49671252875627403</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 -0.3313717246055603</internalNodes>
          <leafValues>
            0.35849334324392945 -0.07065125077355984</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 0.00030594225972890854</internalNodes>
          <leafValues>
            -0.15192140894521791 0.17086657643187225</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 0.00043114647269248962</internalNodes>
          <leafValues>
            -0.15453495734570974 0.15592244725014551</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 0.051325052976608276</internalNodes>
          <leafValues>
            -0.054317458053385316 0.39102560483609788</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 0.016321972012519836</internalNodes>
          <leafValues>
            -0.10196149841236579 0.20297235260090321</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 0.073771797120571136</internalNodes>
          <leafValues>
            -0.064417985935010885 0.35816543488357433</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 -0.023074023425579071</internalNodes>
          <leafValues>
            0.40352380620438172 -0.049837679075479889</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 0.035401493310928345</internalNodes>
          <leafValues>
            0.045507491663744411 -0.49188451681613499</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 0.022598177194595337</internalNodes>
          <leafValues>
            -0.32001244968766374 0.061621972213820472</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 -0.0079318899661302567</internalNodes>
          <leafValues>
            0.34308422475764955 -0.067103095559074455</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 -0.0013241805136203766</internalNodes>
          <leafValues>
            0.1935253019572136 -0.10712194357873517</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 -0.088436909019947052</internalNodes>
          <leafValues>
            -0.5445573673496642 0.038482942295676087</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 0.0088063329458236694</internalNodes>
          <leafValues>
            0.047128506898069231 -0.41357924085440773</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 -0.0090709216892719269</internalNodes>
          <leafValues>
            0.16518815571431678 -0.11011097768819181</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 -0.013332793489098549</internalNodes>
          <leafValues>
            -0.5627589283691421 0.031361239066582898</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 -0.056084353476762772</internalNodes>
          <leafValues>
            -0.46451829450841969 0.033400304784047354</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 0.0095698591321706772</internalNodes>
          <leafValues>
            0.038938665165282077 -0.39578721979243103</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 -0.231917604804039</internalNodes>
          <leafValues>
            -0.588325478540493 0.027072723495080244</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 0.11536771059036255</internalNodes>
          <leafValues>
            0.054441713866228127 -0.28944174530631422</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 0.04097292572259903</internalNodes>
          <leafValues>
            0.038463627487582093 -0.38864522411359198</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 0.065021336078643799</internalNodes>
          <leafValues>
            -0.056497189871148386 0.27786265216626443</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 0.043503209948539734</internalNodes>
          <leafValues>
            -0.096070211295182298 0.22400947620741773</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 0.0032620485872030258</internalNodes>
          <leafValues>
            -0.09242046144933723 0.18351097012301967</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 -0.010361343622207642</internalNodes>
          <leafValues>
            0.062881798180624365 -0.27342789943028345</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 -0.15667130053043365</internalNodes>
          <leafValues>
            0.47049270844125646 -0.037455851459310761</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 0.006677970290184021</internalNodes>
          <leafValues>
            -0.081088626449187282 0.18746200188678802</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 0.0046763904392719269</internalNodes>
          <leafValues>
            -0.058006625255883015 0.23463436772901103</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 0.039690598845481873</internalNodes>
          <leafValues>
            -0.087305510262164529 0.18220750835222269</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 -0.0025585498660802841</internalNodes>
          <leafValues>
            0.22825672479816594 -0.063763761904663541</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 -0.00012892112135887146</internalNodes>
          <leafValues>
            0.072306287392861435 -0.19050732668123771</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2627474157236782</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 166 0.16434283554553986</internalNodes>
          <leafValues>
            -0.2895852958007743 0.43944106050400372</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 0.01201774924993515</internalNodes>
          <leafValues>
            -0.14315343303923489 0.36724215713876307</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 -0.021752327680587769</internalNodes>
          <leafValues>
            0.10039225400016337 -0.55057744632235095</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 0.015612263232469559</internalNodes>
          <leafValues>
            -0.15820887910705139 0.28431372776979219</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 -0.013956718146800995</internalNodes>
          <leafValues>
            0.43861886917572307 -0.10516584546381576</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 0.019354283809661865</internalNodes>
          <leafValues>
            -0.34367488992505418 0.10858692194455306</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 0.045648679137229919</internalNodes>
          <leafValues>
            -0.10118797601165071 0.41058857521924086</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 0.069743543863296509</internalNodes>
          <leafValues>
            -0.0639887858181859 0.51589098232753094</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 0.0078019872307777405</internalNodes>
          <leafValues>
            -0.27361819319053171 0.11340160815549023</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 -0.23765309154987335</internalNodes>
          <leafValues>
            0.35070516511411265 -0.085534045243459714</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 0.039633527398109436</internalNodes>
          <leafValues>
            -0.08352466390800746 0.37613231645235756</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 0.0074970312416553497</internalNodes>
          <leafValues>
            -0.074491274018666315 0.40171618405003601</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 -0.036004096269607544</internalNodes>
          <leafValues>
            0.24638335399402289 -0.11327390754377636</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -0.049369573593139648</internalNodes>
          <leafValues>
            -0.3507424552058192 0.086189743203335056</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 0.016524042934179306</internalNodes>
          <leafValues>
            0.058375210972566371 -0.44594754659560087</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 -0.056900739669799805</internalNodes>
          <leafValues>
            0.11285308390885172 -0.24381740355961362</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 0.076897233724594116</internalNodes>
          <leafValues>
            -0.093031031498637437 0.350618035918565</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 -0.0090298540890216827</internalNodes>
          <leafValues>
            0.33891585891785719 -0.100422943819618</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -0.01044929027557373</internalNodes>
          <leafValues>
            0.24247227741419791 -0.092029095443775508</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 -0.03586895763874054</internalNodes>
          <leafValues>
            -0.63380078592712208 0.035132643208941189</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 0.042604818940162659</internalNodes>
          <leafValues>
            0.025513100544224065 -0.71424798922324972</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 -0.38548734784126282</internalNodes>
          <leafValues>
            0.34297984490015204 -0.063498943881168307</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 0.059224687516689301</internalNodes>
          <leafValues>
            0.042379110767264881 -0.52967064778159778</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 -0.013160785660147667</internalNodes>
          <leafValues>
            0.43130501793407866 -0.05056702891001516</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 0.003605300560593605</internalNodes>
          <leafValues>
            -0.089008898464083303 0.26977240654384466</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 0.053743414580821991</internalNodes>
          <leafValues>
            0.034604477102731721 -0.5902118568746475</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 -0.0077143851667642593</internalNodes>
          <leafValues>
            -0.44418321346644701 0.037497733132444637</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 0.005257926881313324</internalNodes>
          <leafValues>
            0.073540152614830434 -0.22670513362371369</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 -0.0034050066024065018</internalNodes>
          <leafValues>
            -0.48675547517236106 0.034056955514666039</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 -0.0021905973553657532</internalNodes>
          <leafValues>
            0.14320094014679408 -0.11217930173743507</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 -0.0027064960449934006</internalNodes>
          <leafValues>
            0.21320172130269513 -0.07917213845882265</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 -0.0037171393632888794</internalNodes>
          <leafValues>
            0.10399999183174735 -0.16281942036436492</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 -0.017591290175914764</internalNodes>
          <leafValues>
            0.35583943349199021 -0.043236037300474719</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 0.037028126418590546</internalNodes>
          <leafValues>
            -0.10290377620808545 0.20968737988241964</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 -0.0056063123047351837</internalNodes>
          <leafValues>
            0.23375169065846388 -0.068351613628396035</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 -0.019199304282665253</internalNodes>
          <leafValues>
            0.14801565159032545 -0.11380564521866907</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 0.033188976347446442</internalNodes>
          <leafValues>
            0.030926419686789112 -0.54972564580445571</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 -0.02674315869808197</internalNodes>
          <leafValues>
            -0.27773136944453969 0.055045499057424258</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 -0.10108885169029236</internalNodes>
          <leafValues>
            0.34580323819873227 -0.043286904073028591</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 0.084222853183746338</internalNodes>
          <leafValues>
            -0.11559188009613627 0.14987807737697201</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 -0.0081158578395843506</internalNodes>
          <leafValues>
            0.24695506039992693 -0.065370241268263657</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 -0.035151489078998566</internalNodes>
          <leafValues>
            -0.52023867251433675 0.02791505402240264</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 0.0047503076493740082</internalNodes>
          <leafValues>
            -0.10175284439085082 0.156950317647957</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 0.055765360593795776</internalNodes>
          <leafValues>
            -0.092501852796326278 0.18627483130120917</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 0.013715818524360657</internalNodes>
          <leafValues>
            0.03256193130580684 -0.43564922601974437</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 0.054309986531734467</internalNodes>
          <leafValues>
            0.023691485641128333 -0.54218586603253116</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 0.0032177567481994629</internalNodes>
          <leafValues>
            -0.094795090328040718 0.15847630598667828</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 -0.20491829514503479</internalNodes>
          <leafValues>
            0.3633015906109005 -0.046125954701293714</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 0.0067387651652097702</internalNodes>
          <leafValues>
            0.043103527899448199 -0.31330594211168056</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 0.025415048003196716</internalNodes>
          <leafValues>
            0.022834698109311574 -0.5398891755010502</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 -0.0076049342751502991</internalNodes>
          <leafValues>
            0.15332445889814825 -0.084384187673846506</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 0.32210683822631836</internalNodes>
          <leafValues>
            -0.046396279597490278 0.2856474580874912</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 0.0037707649171352386</internalNodes>
          <leafValues>
            -0.08090739498849836 0.16752038521860552</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 -0.0054067820310592651</internalNodes>
          <leafValues>
            0.22307294338629141 -0.094154066985096374</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 -0.012573085725307465</internalNodes>
          <leafValues>
            0.19488401825873553 -0.06667578206469979</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 0.018726237118244171</internalNodes>
          <leafValues>
            -0.055318993128622374 0.24273994677108834</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 0.0090861767530441284</internalNodes>
          <leafValues>
            0.031122512248936033 -0.4201623435429106</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 -0.0040194187313318253</internalNodes>
          <leafValues>
            -0.31314381528288937 0.046820741369155858</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 0.0066148601472377777</internalNodes>
          <leafValues>
            -0.072848873482007831 0.1722163884498443</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 0.058745265007019043</internalNodes>
          <leafValues>
            -0.04172624736645536 0.32107908621395947</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 -0.027202984318137169</internalNodes>
          <leafValues>
            -0.59174131726653323 0.022441702564650105</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 0.020925235003232956</internalNodes>
          <leafValues>
            -0.048833829147928075 0.26378143245487046</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 0.03619799017906189</internalNodes>
          <leafValues>
            0.051186627673421352 -0.22646610417584032</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 -0.094881981611251831</internalNodes>
          <leafValues>
            -0.30459952501201293 0.040496836306285949</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 0.12730586528778076</internalNodes>
          <leafValues>
            0.030927165648663966 -0.38929527102419803</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 0.0094235315918922424</internalNodes>
          <leafValues>
            0.037344016980617248 -0.30593976857859789</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 -0.0044287685304880142</internalNodes>
          <leafValues>
            0.15946674594167257 -0.072739281247418991</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 -0.0069008469581604004</internalNodes>
          <leafValues>
            0.045585377822544099 -0.29643435175026001</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 -0.041797060519456863</internalNodes>
          <leafValues>
            -0.76849721529168269 0.014158089713560203</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 -0.052027404308319092</internalNodes>
          <leafValues>
            -0.53964274698639403 0.018104016756197747</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2807998580998974</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 236 0.088427312672138214</internalNodes>
          <leafValues>
            -0.23612901078502424 0.45765758232400944</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 -0.48162174224853516</internalNodes>
          <leafValues>
            0.52656329615380659 -0.11005830694060535</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 0.30771535634994507</internalNodes>
          <leafValues>
            -0.21216747049547768 0.17544981698932932</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 0.0027365162968635559</internalNodes>
          <leafValues>
            -0.27289351453297134 0.11626920455538794</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 0.030755311250686646</internalNodes>
          <leafValues>
            -0.10092727672463501 0.31405198468254236</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 0.044915586709976196</internalNodes>
          <leafValues>
            -0.12249813708255296 0.3279912807121057</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 0.010484840720891953</internalNodes>
          <leafValues>
            -0.15337587205724609 0.2039023869414712</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 0.036714881658554077</internalNodes>
          <leafValues>
            0.048973244177525452 -0.5863670696554949</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 -0.043556302785873413</internalNodes>
          <leafValues>
            0.085753537741483685 -0.31173734501859535</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 -0.16869509220123291</internalNodes>
          <leafValues>
            -0.47282869885049528 0.048414300144091538</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 0.041955351829528809</internalNodes>
          <leafValues>
            -0.16751352662669283 0.12861883081934139</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 0.019030280411243439</internalNodes>
          <leafValues>
            0.046536056268072321 -0.451241323593079</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 0.47266137599945068</internalNodes>
          <leafValues>
            -0.043946677383907819 0.52372282396681535</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 0.016402944922447205</internalNodes>
          <leafValues>
            -0.048239169564517355 0.44450958722934647</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 -0.0065636411309242249</internalNodes>
          <leafValues>
            0.24582019703588959 -0.085312316140787922</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 0.028667032718658447</internalNodes>
          <leafValues>
            0.046584086059764038 -0.49176540055006085</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 0.044628441333770752</internalNodes>
          <leafValues>
            -0.064520296857819848 0.3862357639736701</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 0.032041750848293304</internalNodes>
          <leafValues>
            -0.067626396586846882 0.31577946335563739</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 -0.041685644537210464</internalNodes>
          <leafValues>
            -0.70559751554641326 0.031050334892762828</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 -0.0042211078107357025</internalNodes>
          <leafValues>
            0.12367342356162946 -0.16152619971378565</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 0.027759477496147156</internalNodes>
          <leafValues>
            -0.076152617608236661 0.32023647773723612</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 0.0003330158069729805</internalNodes>
          <leafValues>
            -0.11967780260263729 0.16057434743593962</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 0.013071417808532715</internalNodes>
          <leafValues>
            -0.04733287221347543 0.38732968321520933</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 0.0082189440727233887</internalNodes>
          <leafValues>
            -0.3024749362355969 0.061180545263350941</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 0.14573521912097931</internalNodes>
          <leafValues>
            -0.17596903654754784 0.10304002192090718</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 0.0044375229626893997</internalNodes>
          <leafValues>
            0.029211447626606386 -0.60302210465942974</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -0.0037460420280694962</internalNodes>
          <leafValues>
            0.20663108261365001 -0.088098912883699435</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 -0.002770452294498682</internalNodes>
          <leafValues>
            -0.45329147078940041 0.037915369469906757</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 0.051355607807636261</internalNodes>
          <leafValues>
            -0.046379949073030051 0.37417315208293461</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 -0.05712088942527771</internalNodes>
          <leafValues>
            0.21363604940714026 -0.072132129366608955</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 0.056505098938941956</internalNodes>
          <leafValues>
            0.033136660261863751 -0.46744375902351909</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 0.066677764058113098</internalNodes>
          <leafValues>
            -0.046398556501117426 0.33384813315548068</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 -0.0086042992770671844</internalNodes>
          <leafValues>
            0.24355902113321384 -0.060195479092142019</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 -0.010216495953500271</internalNodes>
          <leafValues>
            -0.56892048256502081 0.026712285303286488</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 -0.000471457839012146</internalNodes>
          <leafValues>
            -0.19087459934396475 0.073859988895794496</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 -0.058274708688259125</internalNodes>
          <leafValues>
            0.24256114054385386 -0.058947122600537374</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 -0.33156904578208923</internalNodes>
          <leafValues>
            0.42803117325221007 -0.033189689844913287</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 -0.0086374431848526001</internalNodes>
          <leafValues>
            0.21996214011693785 -0.061503907496612185</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 0.012244988232851028</internalNodes>
          <leafValues>
            0.028970009172669186 -0.51092108645674394</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 -0.010090060532093048</internalNodes>
          <leafValues>
            0.26167519336050959 -0.057802463333010326</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 -0.47656431794166565</internalNodes>
          <leafValues>
            0.44242616914010879 -0.028963763243426283</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 -0.024816252291202545</internalNodes>
          <leafValues>
            -0.36135692833984384 0.039766031797811893</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 0.1158897876739502</internalNodes>
          <leafValues>
            -0.036421741105720336 0.38903421921998116</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 0.012177471071481705</internalNodes>
          <leafValues>
            -0.077223670415774201 0.16542954432335474</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 0.011260103434324265</internalNodes>
          <leafValues>
            -0.049638994288918901 0.24842280827171115</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 -0.031453337520360947</internalNodes>
          <leafValues>
            -0.36573126958017715 0.034931545118242834</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 -0.087601736187934875</internalNodes>
          <leafValues>
            -0.27991208809002904 0.042440307286557115</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 0.075550958514213562</internalNodes>
          <leafValues>
            0.021710301644421445 -0.5233981228644804</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 0.0026240851730108261</internalNodes>
          <leafValues>
            -0.10872499162371356 0.10901560724640268</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 -0.013418372720479965</internalNodes>
          <leafValues>
            0.52074129559170712 -0.024443638175181467</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 0.0048633469268679619</internalNodes>
          <leafValues>
            0.020668014336931228 -0.59372241259012259</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 0.0051925331354141235</internalNodes>
          <leafValues>
            0.018893623734063447 -0.52056239644550673</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 0.10583138465881348</internalNodes>
          <leafValues>
            0.026896738191862231 -0.38570702423014797</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -0.050866413861513138</internalNodes>
          <leafValues>
            -0.66055202606225683 0.01527259645474633</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 0.010785853490233421</internalNodes>
          <leafValues>
            0.026287944915781639 -0.36803960416377945</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 0.00063227908685803413</internalNodes>
          <leafValues>
            -0.067856192922164438 0.15688811639975014</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 -0.32457000017166138</internalNodes>
          <leafValues>
            -0.55816445870033027 0.018626896205473472</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 -0.0022179931402206421</internalNodes>
          <leafValues>
            -0.23549198649721151 0.043228812299969319</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 0.18282824754714966</internalNodes>
          <leafValues>
            0.011972359645992072 -0.81956536512615485</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 4.7000125050544739e-05</internalNodes>
          <leafValues>
            0.095087120325009447 -0.1045821239778368</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 0.0091540850698947906</internalNodes>
          <leafValues>
            -0.082646203050952743 0.12651196367737433</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 0.0019877851009368896</internalNodes>
          <leafValues>
            -0.076247013383168416 0.14426103370727644</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 0.080828487873077393</internalNodes>
          <leafValues>
            -0.069957405092361619 0.15485667081162904</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 0.021304510533809662</internalNodes>
          <leafValues>
            -0.22775853490443379 0.051212147934703973</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 0.078350067138671875</internalNodes>
          <leafValues>
            -0.057776890098684447 0.19702321936254433</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 -0.037368405610322952</internalNodes>
          <leafValues>
            -0.34680300822993559 0.030899777177484961</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 -0.097712472081184387</internalNodes>
          <leafValues>
            0.52247932681471032 -0.021603322291786575</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 0.059952475130558014</internalNodes>
          <leafValues>
            -0.12351332205513459 0.096275471876983765</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 -0.020820304751396179</internalNodes>
          <leafValues>
            -0.26981248994529594 0.045684237336994275</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 -0.0080359596759080887</internalNodes>
          <leafValues>
            -0.30408774066640792 0.032007751920432689</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 -0.046961482614278793</internalNodes>
          <leafValues>
            0.1857885201353717 -0.053077632735163735</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 0.017275974154472351</internalNodes>
          <leafValues>
            -0.074997842132480577 0.12988977654101463</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 -0.024670463055372238</internalNodes>
          <leafValues>
            0.21816751588632305 -0.053450578977906678</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 0.00058544985949993134</internalNodes>
          <leafValues>
            -0.10342330744473999 0.11266793325673086</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 -0.019718024879693985</internalNodes>
          <leafValues>
            -0.61043028135653776 0.016169562423104532</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 -0.00049224961549043655</internalNodes>
          <leafValues>
            0.14364450762104605 -0.065416971354051404</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 0.0055746212601661682</internalNodes>
          <leafValues>
            -0.058212218899424045 0.16132173990994234</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 -0.019437782466411591</internalNodes>
          <leafValues>
            0.19734219568275846 -0.048919788617083501</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 -0.026999250054359436</internalNodes>
          <leafValues>
            0.2694499216239874 -0.038203070472954286</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 -0.0077787600457668304</internalNodes>
          <leafValues>
            -0.18198329117359402 0.054242786272148083</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 -0.018796660006046295</internalNodes>
          <leafValues>
            0.13385527380918288 -0.098205177566504182</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 0.0075298696756362915</internalNodes>
          <leafValues>
            -0.067463634724957255 0.1485289882100124</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 -0.010406875982880592</internalNodes>
          <leafValues>
            -0.30556428888777837 0.031237979146002029</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 0.004103243350982666</internalNodes>
          <leafValues>
            0.030931336647740625 -0.31181682904945202</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 -0.00082986149936914444</internalNodes>
          <leafValues>
            0.15528129899451565 -0.062357968843723417</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 0.00083213113248348236</internalNodes>
          <leafValues>
            -0.06117900174486484 0.1598812643159378</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 0.0098889060318470001</internalNodes>
          <leafValues>
            -0.053039182369561434 0.18032850177383053</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -0.014230614528059959</internalNodes>
          <leafValues>
            -0.48359918596977597 0.020500326220578124</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 -0.016964077949523926</internalNodes>
          <leafValues>
            -0.54258777323584706 0.015051415157340068</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 0.082339227199554443</internalNodes>
          <leafValues>
            0.010570946061480634 -0.71066367987447177</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2878892794524137</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 326 0.060650661587715149</internalNodes>
          <leafValues>
            -0.2857949834088187 0.38814167578198561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 0.14287665486335754</internalNodes>
          <leafValues>
            -0.18560263047503864 0.39822238570540519</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 0.022443197667598724</internalNodes>
          <leafValues>
            -0.073967723378644656 0.37105505653377169</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 0.091901205480098724</internalNodes>
          <leafValues>
            -0.058755761054225503 0.47605113126219806</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 -0.019364863634109497</internalNodes>
          <leafValues>
            0.32795986132604699 -0.095137867454977917</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 0.074113838374614716</internalNodes>
          <leafValues>
            -0.29675410668502261 0.10774892993968559</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 -0.012748025357723236</internalNodes>
          <leafValues>
            0.30793204361419418 -0.084093929798567738</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 0.005730215460062027</internalNodes>
          <leafValues>
            -0.33811390546687253 0.078515947374315637</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -0.0067240782082080841</internalNodes>
          <leafValues>
            0.32538623167300224 -0.078580375425700108</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 -0.0032836953178048134</internalNodes>
          <leafValues>
            0.39526037205768227 -0.066674560677720859</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 -0.011309359222650528</internalNodes>
          <leafValues>
            0.2135266969513287 -0.10338985346176739</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 -0.0063843093812465668</internalNodes>
          <leafValues>
            -0.28323585356322095 0.080894759104414293</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 0.030312478542327881</internalNodes>
          <leafValues>
            0.054956632654561355 -0.40027924273989418</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 0.014053888618946075</internalNodes>
          <leafValues>
            -0.055915300634483744 0.38914811207674649</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 -0.022498778998851776</internalNodes>
          <leafValues>
            0.17418735850561409 -0.10354335729060753</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 0.065798252820968628</internalNodes>
          <leafValues>
            -0.072837925533167536 0.26360632980462767</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 0.010000705718994141</internalNodes>
          <leafValues>
            -0.093987873938006269 0.23400753398937135</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 0.022246599197387695</internalNodes>
          <leafValues>
            -0.06842445199022644 0.28398610317257306</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 0.016625247895717621</internalNodes>
          <leafValues>
            -0.15228523913054878 0.11990929074394456</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 -0.24356359243392944</internalNodes>
          <leafValues>
            0.20716039144080481 -0.086184973165550474</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 -0.0074493419378995895</internalNodes>
          <leafValues>
            -0.41324543292029808 0.03767581516905498</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 -0.16909363865852356</internalNodes>
          <leafValues>
            0.23047247737485146 -0.068550011594585403</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 -0.012870609760284424</internalNodes>
          <leafValues>
            0.25916276806805438 -0.059965889653842842</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 -0.019574511796236038</internalNodes>
          <leafValues>
            -0.33829091102254011 0.047045559617754348</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 -0.035370111465454102</internalNodes>
          <leafValues>
            -0.43954331908094391 0.034122118329492385</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -0.0057816598564386368</internalNodes>
          <leafValues>
            -0.24114617476530384 0.060282109213436942</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 -0.038667291402816772</internalNodes>
          <leafValues>
            -0.59109891553498806 0.023531121519599602</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 0.0031415335834026337</internalNodes>
          <leafValues>
            -0.093731018328910246 0.15700127815517592</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 -0.010846354067325592</internalNodes>
          <leafValues>
            -0.59302681246279232 0.023014454804376305</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 -0.01251843199133873</internalNodes>
          <leafValues>
            0.1743890395687229 -0.076481343845789793</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 0.03796270489692688</internalNodes>
          <leafValues>
            -0.040803627239739543 0.3446071936564738</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 -0.043204814195632935</internalNodes>
          <leafValues>
            0.2305013909416142 -0.056172916736401055</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 0.098402440547943115</internalNodes>
          <leafValues>
            -0.051776362926481051 0.24864346338660739</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 -0.014233812689781189</internalNodes>
          <leafValues>
            0.16761848690694328 -0.082273357862057375</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 0.20315904915332794</internalNodes>
          <leafValues>
            0.023574008501108298 -0.53051666198313041</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 0.0088752545416355133</internalNodes>
          <leafValues>
            0.031255330692243878 -0.35606577982025123</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 -0.0023860279470682144</internalNodes>
          <leafValues>
            0.14853022730106638 -0.080081796743579861</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 -0.035397078841924667</internalNodes>
          <leafValues>
            0.2926711444234974 -0.03806383663057239</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 0.0017502903938293457</internalNodes>
          <leafValues>
            -0.14746258251393671 0.082705551987344375</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 0.00058705359697341919</internalNodes>
          <leafValues>
            0.07489521941150902 -0.15842435149634346</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 -0.0021603107452392578</internalNodes>
          <leafValues>
            0.16441616500652836 -0.069257219286141189</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 0.0018773656338453293</internalNodes>
          <leafValues>
            -0.088195563333582791 0.18311636361652536</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 -0.0035589304752647877</internalNodes>
          <leafValues>
            -0.40890616883363262 0.028701145481355762</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 0.12030410766601562</internalNodes>
          <leafValues>
            -0.045429715037443877 0.25368214745641504</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 -0.0061622019857168198</internalNodes>
          <leafValues>
            0.19553528530716252 -0.064672780526222301</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 0.23197653889656067</internalNodes>
          <leafValues>
            -0.030255318098433483 0.41240657038890965</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 0.022153567522764206</internalNodes>
          <leafValues>
            0.018988669394116295 -0.61840731620150913</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 -0.033303305506706238</internalNodes>
          <leafValues>
            -0.37733014451768887 0.025926575963804089</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 -0.1270679235458374</internalNodes>
          <leafValues>
            -0.66637792700879162 0.015049309384053359</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 -0.012239934876561165</internalNodes>
          <leafValues>
            -0.45839518886656216 0.019980472601078731</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 0.088239073753356934</internalNodes>
          <leafValues>
            0.017542094244563291 -0.54597435889523804</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 -0.00066040456295013428</internalNodes>
          <leafValues>
            0.14194377639236366 -0.071497507455923398</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 0.22073838114738464</internalNodes>
          <leafValues>
            0.016782147812340723 -0.58055976895628258</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 0.10128889977931976</internalNodes>
          <leafValues>
            0.025176629255180955 -0.36019177438696409</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 0.0049692802131175995</internalNodes>
          <leafValues>
            0.029690013033428324 -0.3240609920486735</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 -0.0063569135963916779</internalNodes>
          <leafValues>
            0.26098847532234776 -0.03752506163983594</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 -0.10479171574115753</internalNodes>
          <leafValues>
            0.18879617737638107 -0.056094345383948356</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 0.14211183786392212</internalNodes>
          <leafValues>
            -0.037316420755347794 0.29102692463396629</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 -0.041542351245880127</internalNodes>
          <leafValues>
            0.064609329845274538 -0.16773344486198474</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -0.27143043279647827</internalNodes>
          <leafValues>
            -0.24741078054638402 0.035860625397095468</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 -0.0076889609917998314</internalNodes>
          <leafValues>
            -0.49271965780983834 0.018872762255867509</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 0.021353386342525482</internalNodes>
          <leafValues>
            0.023630768018453392 -0.37835059539245086</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 0.0051387334242463112</internalNodes>
          <leafValues>
            0.019192191741898203 -0.44625644531329978</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 -0.030538439750671387</internalNodes>
          <leafValues>
            -0.21615427780320612 0.041803386492725456</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 -0.24163000285625458</internalNodes>
          <leafValues>
            0.31162114627776971 -0.030841057011138928</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 -0.010394919663667679</internalNodes>
          <leafValues>
            0.22160447707759418 -0.045485950252776748</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 0.0083621721714735031</internalNodes>
          <leafValues>
            0.02240737292349422 -0.41835279510338591</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 0.0010178349912166595</internalNodes>
          <leafValues>
            -0.10206158646033138 0.086792469299494426</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 -0.006795637309551239</internalNodes>
          <leafValues>
            -0.33561225815221624 0.026532653871831433</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 -0.11246054619550705</internalNodes>
          <leafValues>
            -0.42251423747692779 0.019713090340434641</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 0.0029165539890527725</internalNodes>
          <leafValues>
            -0.065389376056791848 0.12729259839698184</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 -0.097950868308544159</internalNodes>
          <leafValues>
            -0.4114294671235324 0.023571700236212363</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 -0.0057256128638982773</internalNodes>
          <leafValues>
            0.16139933884270094 -0.056614302541559421</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 0.0020115207880735397</internalNodes>
          <leafValues>
            -0.1042927053709895 0.080876484141973098</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 -0.0025384090840816498</internalNodes>
          <leafValues>
            0.14410412335480277 -0.066074063064151728</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 0.00031539052724838257</internalNodes>
          <leafValues>
            -0.078625401151741242 0.10944547862833119</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 -0.11333271861076355</internalNodes>
          <leafValues>
            0.24253900656003183 -0.034473221036833063</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 -0.01498442143201828</internalNodes>
          <leafValues>
            0.15713485191153206 -0.060504464043041127</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 0.24185158312320709</internalNodes>
          <leafValues>
            -0.036247814503171445 0.23941666304748693</leafValues></_>
        <_>
          <internalNodes>
            0 -1 405 0.039689451456069946</internalNodes>
          <leafValues>
            -0.057202404349977025 0.1592891178747125</leafValues></_>
        <_>
          <internalNodes>
            0 -1 406 0.014836683869361877</internalNodes>
          <leafValues>
            -0.089573556176205424 0.090165845931155272</leafValues></_>
        <_>
          <internalNodes>
            0 -1 407 -0.027875803411006927</internalNodes>
          <leafValues>
            0.22313112980772279 -0.03694913750227858</leafValues></_>
        <_>
          <internalNodes>
            0 -1 408 0.017447605729103088</internalNodes>
          <leafValues>
            0.022239206143752865 -0.3614967386355411</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 0.094079963862895966</internalNodes>
          <leafValues>
            0.0087826887017778878 -0.82211417601292858</leafValues></_>
        <_>
          <internalNodes>
            0 -1 410 0.030660822987556458</internalNodes>
          <leafValues>
            0.018725128167370309 -0.36062980006317197</leafValues></_>
        <_>
          <internalNodes>
            0 -1 411 0.0093876030296087265</internalNodes>
          <leafValues>
            0.027511065626491242 -0.26086679720983591</leafValues></_>
        <_>
          <internalNodes>
            0 -1 412 0.0075855329632759094</internalNodes>
          <leafValues>
            -0.11425750390182425 0.063683268854424172</leafValues></_>
        <_>
          <internalNodes>
            0 -1 413 0.0041572470217943192</internalNodes>
          <leafValues>
            0.011381752176502587 -0.64620421267516026</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 -0.32650589942932129</internalNodes>
          <leafValues>
            0.21517030022302033 -0.033789580433867469</leafValues></_>
        <_>
          <internalNodes>
            0 -1 415 0.0064565315842628479</internalNodes>
          <leafValues>
            -0.066207082424648664 0.13263766891576864</leafValues></_>
        <_>
          <internalNodes>
            0 -1 416 0.00010089576244354248</internalNodes>
          <leafValues>
            0.064465740189587603 -0.12586492411485264</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 -0.14602932333946228</internalNodes>
          <leafValues>
            -0.49642278701100101 0.015159530729214896</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 0.0015445249155163765</internalNodes>
          <leafValues>
            -0.045191191716354065 0.16987296521217488</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 0.11627145111560822</internalNodes>
          <leafValues>
            0.014725999044907271 -0.50584790855597672</leafValues></_>
        <_>
          <internalNodes>
            0 -1 420 -0.048059217631816864</internalNodes>
          <leafValues>
            -0.4765025051571582 0.013608805486071971</leafValues></_>
        <_>
          <internalNodes>
            0 -1 421 0.0086867213249206543</internalNodes>
          <leafValues>
            0.019130733022137362 -0.35313518710183472</leafValues></_>
        <_>
          <internalNodes>
            0 -1 422 -0.022368758916854858</internalNodes>
          <leafValues>
            0.037907619337556618 -0.17747645907647072</leafValues></_>
        <_>
          <internalNodes>
            0 -1 423 -0.0086979493498802185</internalNodes>
          <leafValues>
            0.13967032937882765 -0.053480283335346435</leafValues></_>
        <_>
          <internalNodes>
            0 -1 424 -0.14682242274284363</internalNodes>
          <leafValues>
            -0.36609991619077253 0.020237655988395255</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 -0.017356960102915764</internalNodes>
          <leafValues>
            -0.45169436310418931 0.015263308304741176</leafValues></_>
        <_>
          <internalNodes>
            0 -1 426 0.018893871456384659</internalNodes>
          <leafValues>
            0.010656016341169335 -0.60880438719500507</leafValues></_>
        <_>
          <internalNodes>
            0 -1 427 -0.018111418932676315</internalNodes>
          <leafValues>
            -0.48590080357137982 0.013275503120830298</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 0.02907751128077507</internalNodes>
          <leafValues>
            0.021360503667948342 -0.31120551733620971</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 -0.0047581493854522705</internalNodes>
          <leafValues>
            0.10055620801925846 -0.070725747727002145</leafValues></_>
        <_>
          <internalNodes>
            0 -1 430 -0.0034709461033344269</internalNodes>
          <leafValues>
            0.12848850988413751 -0.053628704895278018</leafValues></_>
        <_>
          <internalNodes>
            0 -1 431 0.068894296884536743</internalNodes>
          <leafValues>
            -0.093281493345819574 0.074338483777187547</leafValues></_>
        <_>
          <internalNodes>
            0 -1 432 0.14287665486335754</internalNodes>
          <leafValues>
            0.053824524391878716 -0.16737680682670247</leafValues></_>
        <_>
          <internalNodes>
            0 -1 433 0.028405115008354187</internalNodes>
          <leafValues>
            -0.05444684884898382 0.12586558708671436</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 -0.0016431687399744987</internalNodes>
          <leafValues>
            0.11616653245634995 -0.057809606970573947</leafValues></_>
        <_>
          <internalNodes>
            0 -1 435 0.0022872686386108398</internalNodes>
          <leafValues>
            -0.063520162716042397 0.17469633233439358</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2800566242256961</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 436 0.061373800039291382</internalNodes>
          <leafValues>
            -0.27279378278899535 0.35834369180533393</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 0.45745718479156494</internalNodes>
          <leafValues>
            -0.12935672833232928 0.32536266714111833</leafValues></_>
        <_>
          <internalNodes>
            0 -1 438 -0.0098312646150588989</internalNodes>
          <leafValues>
            0.33432848916549096 -0.12351464600062771</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 0.0054892729967832565</internalNodes>
          <leafValues>
            -0.18333635345598512 0.16837021474305175</leafValues></_>
        <_>
          <internalNodes>
            0 -1 440 0.05363127589225769</internalNodes>
          <leafValues>
            -0.34855316067431258 0.086183349979856064</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 0.027356207370758057</internalNodes>
          <leafValues>
            -0.079611125204325409 0.31648084422974387</leafValues></_>
        <_>
          <internalNodes>
            0 -1 442 0.027244329452514648</internalNodes>
          <leafValues>
            -0.055329797676085965 0.40253244435689944</leafValues></_>
        <_>
          <internalNodes>
            0 -1 443 -0.098959580063819885</internalNodes>
          <leafValues>
            0.31319314327715325 -0.07947277647776757</leafValues></_>
        <_>
          <internalNodes>
            0 -1 444 -0.045085281133651733</internalNodes>
          <leafValues>
            0.084914238599370598 -0.26429147870752184</leafValues></_>
        <_>
          <internalNodes>
            0 -1 445 0.029090225696563721</internalNodes>
          <leafValues>
            -0.09621415936397186 0.23714588266385167</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 0.12594573199748993</internalNodes>
          <leafValues>
            -0.053565336390318033 0.38781194935011359</leafValues></_>
        <_>
          <internalNodes>
            0 -1 447 -0.016368264332413673</internalNodes>
          <leafValues>
            -0.41439001821172206 0.049419578506221487</leafValues></_>
        <_>
          <internalNodes>
            0 -1 448 0.020169075578451157</internalNodes>
          <leafValues>
            0.026655033047275727 -0.65038936221985677</leafValues></_>
        <_>
          <internalNodes>
            0 -1 449 0.093683838844299316</internalNodes>
          <leafValues>
            0.04915766608603922 -0.36158416483850309</leafValues></_>
        <_>
          <internalNodes>
            0 -1 450 0.019689261913299561</internalNodes>
          <leafValues>
            -0.11470626453940796 0.17749689083353309</leafValues></_>
        <_>
          <internalNodes>
            0 -1 451 0.022367328405380249</internalNodes>
          <leafValues>
            -0.075189774940777596 0.27405053391109546</leafValues></_>
        <_>
          <internalNodes>
            0 -1 452 -0.0053596142679452896</internalNodes>
          <leafValues>
            -0.26407921636676146 0.064705433152163441</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 -0.0021700006909668446</internalNodes>
          <leafValues>
            -0.42059041264085117 0.037128768236357933</leafValues></_>
        <_>
          <internalNodes>
            0 -1 454 0.011993013322353363</internalNodes>
          <leafValues>
            -0.13155256419694583 0.1276775366569339</leafValues></_>
        <_>
          <internalNodes>
            0 -1 455 0.00027921795845031738</internalNodes>
          <leafValues>
            -0.13827774807295701 0.11686524160785068</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 0.0051317717880010605</internalNodes>
          <leafValues>
            0.038547831775111459 -0.44980614817281828</leafValues></_>
        <_>
          <internalNodes>
            0 -1 457 0.023115828633308411</internalNodes>
          <leafValues>
            0.055575365496584449 -0.27613101874427354</leafValues></_>
        <_>
          <internalNodes>
            0 -1 458 -0.050450041890144348</internalNodes>
          <leafValues>
            0.25860293885404417 -0.060695173549267067</leafValues></_>
        <_>
          <internalNodes>
            0 -1 459 0.064049035310745239</internalNodes>
          <leafValues>
            -0.081638733626316642 0.19863224353790127</leafValues></_>
        <_>
          <internalNodes>
            0 -1 460 -0.011243961751461029</internalNodes>
          <leafValues>
            0.22105636390979441 -0.078117908878741552</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 0.0072004944086074829</internalNodes>
          <leafValues>
            -0.059769540687098117 0.32078289057356113</leafValues></_>
        <_>
          <internalNodes>
            0 -1 462 0.011459402740001678</internalNodes>
          <leafValues>
            -0.044618798032719155 0.31134691428111411</leafValues></_>
        <_>
          <internalNodes>
            0 -1 463 0.18985319137573242</internalNodes>
          <leafValues>
            -0.021957530792838208 0.57305717402837086</leafValues></_>
        <_>
          <internalNodes>
            0 -1 464 -0.11189678311347961</internalNodes>
          <leafValues>
            0.2097385447516697 -0.063651185417672382</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 0.16525708138942719</internalNodes>
          <leafValues>
            -0.033647778358370489 0.45209485484770962</leafValues></_>
        <_>
          <internalNodes>
            0 -1 466 -0.0018921364098787308</internalNodes>
          <leafValues>
            0.15354174465910259 -0.083879159822314336</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 0.034383513033390045</internalNodes>
          <leafValues>
            -0.097616937640710957 0.12633770552802961</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 0.029997341334819794</internalNodes>
          <leafValues>
            -0.041797366568570297 0.31408978029793966</leafValues></_>
        <_>
          <internalNodes>
            0 -1 469 0.021600797772407532</internalNodes>
          <leafValues>
            -0.18881363658533856 0.061934736324110555</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 0.039022758603096008</internalNodes>
          <leafValues>
            0.022792581755207684 -0.46555625668477818</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 -0.0029130061157047749</internalNodes>
          <leafValues>
            -0.3726162509490526 0.027537155676508884</leafValues></_>
        <_>
          <internalNodes>
            0 -1 472 0.020555324852466583</internalNodes>
          <leafValues>
            -0.049367125626343419 0.22387356476390552</leafValues></_>
        <_>
          <internalNodes>
            0 -1 473 -0.062450110912322998</internalNodes>
          <leafValues>
            -0.54615085874922042 0.022280247084347567</leafValues></_>
        <_>
          <internalNodes>
            0 -1 474 0.0140952467918396</internalNodes>
          <leafValues>
            0.023602589686226243 -0.42794087345531995</leafValues></_>
        <_>
          <internalNodes>
            0 -1 475 -0.10109882056713104</internalNodes>
          <leafValues>
            -0.81904891469100582 0.011730305224689401</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 0.0032879803329706192</internalNodes>
          <leafValues>
            -0.065140170253877902 0.16722464903355022</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 0.011379405856132507</internalNodes>
          <leafValues>
            -0.055389011827327916 0.19116280957657464</leafValues></_>
        <_>
          <internalNodes>
            0 -1 478 -0.026077732443809509</internalNodes>
          <leafValues>
            0.15645048499753514 -0.070960642141238303</leafValues></_>
        <_>
          <internalNodes>
            0 -1 479 0.0037911348044872284</internalNodes>
          <leafValues>
            0.042033083312686376 -0.27290595223403524</leafValues></_>
        <_>
          <internalNodes>
            0 -1 480 -0.0049933306872844696</internalNodes>
          <leafValues>
            0.24266340103249243 -0.041259168111946798</leafValues></_>
        <_>
          <internalNodes>
            0 -1 481 0.12989859282970428</internalNodes>
          <leafValues>
            0.021394163322702782 -0.45213148316877205</leafValues></_>
        <_>
          <internalNodes>
            0 -1 482 -0.005214187316596508</internalNodes>
          <leafValues>
            -0.25518607230626816 0.036828282113233267</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 0.01980292797088623</internalNodes>
          <leafValues>
            0.027694832902316262 -0.32710664379695198</leafValues></_>
        <_>
          <internalNodes>
            0 -1 484 0.0024097282439470291</internalNodes>
          <leafValues>
            -0.07128810491845905 0.13127258826928451</leafValues></_>
        <_>
          <internalNodes>
            0 -1 485 0.0044344598427414894</internalNodes>
          <leafValues>
            0.017708028839336094 -0.53816675351722998</leafValues></_>
        <_>
          <internalNodes>
            0 -1 486 -0.19280111789703369</internalNodes>
          <leafValues>
            -0.46242571861022691 0.017476280160880028</leafValues></_>
        <_>
          <internalNodes>
            0 -1 487 0.026429042220115662</internalNodes>
          <leafValues>
            0.01638485519707843 -0.51230039279746675</leafValues></_>
        <_>
          <internalNodes>
            0 -1 488 -0.012268524616956711</internalNodes>
          <leafValues>
            -0.48992643814328474 0.016475770920415512</leafValues></_>
        <_>
          <internalNodes>
            0 -1 489 -0.020348779857158661</internalNodes>
          <leafValues>
            0.30291596996936648 -0.031621522169852423</leafValues></_>
        <_>
          <internalNodes>
            0 -1 490 -0.085206300020217896</internalNodes>
          <leafValues>
            -0.56605686770791841 0.015941938015813117</leafValues></_>
        <_>
          <internalNodes>
            0 -1 491 0.13020655512809753</internalNodes>
          <leafValues>
            0.0095321042361077614 -0.75893840283364822</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 0.010419506579637527</internalNodes>
          <leafValues>
            -0.046575169023168064 0.1836454180962819</leafValues></_>
        <_>
          <internalNodes>
            0 -1 493 -0.15255853533744812</internalNodes>
          <leafValues>
            0.17987648266190429 -0.046830222711836109</leafValues></_>
        <_>
          <internalNodes>
            0 -1 494 -0.011425133794546127</internalNodes>
          <leafValues>
            0.23033620942058997 -0.040467977180448547</leafValues></_>
        <_>
          <internalNodes>
            0 -1 495 -0.27584618330001831</internalNodes>
          <leafValues>
            0.25960505543412499 -0.033535187240013691</leafValues></_>
        <_>
          <internalNodes>
            0 -1 496 0.09915025532245636</internalNodes>
          <leafValues>
            -0.014146689837135315 0.57621917213317264</leafValues></_>
        <_>
          <internalNodes>
            0 -1 497 -0.10663218051195145</internalNodes>
          <leafValues>
            -0.38883699549436462 0.023784560197516746</leafValues></_>
        <_>
          <internalNodes>
            0 -1 498 -0.077015385031700134</internalNodes>
          <leafValues>
            0.2146687715147457 -0.039266540138776888</leafValues></_>
        <_>
          <internalNodes>
            0 -1 499 -0.014421083033084869</internalNodes>
          <leafValues>
            0.15316127319690956 -0.054955322586894603</leafValues></_>
        <_>
          <internalNodes>
            0 -1 500 -0.0074238628149032593</internalNodes>
          <leafValues>
            0.13512434267834841 -0.06512454051766732</leafValues></_>
        <_>
          <internalNodes>
            0 -1 501 0.017799470573663712</internalNodes>
          <leafValues>
            0.018135504973956572 -0.46976890816089667</leafValues></_>
        <_>
          <internalNodes>
            0 -1 502 0.015814006328582764</internalNodes>
          <leafValues>
            -0.061045966638458196 0.1374187958310219</leafValues></_>
        <_>
          <internalNodes>
            0 -1 503 0.033307835459709167</internalNodes>
          <leafValues>
            -0.054687556589709363 0.159498809397148</leafValues></_>
        <_>
          <internalNodes>
            0 -1 504 0.0016866736114025116</internalNodes>
          <leafValues>
            0.041619365025394151 -0.20226497227687584</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 0.0023224614560604095</internalNodes>
          <leafValues>
            0.048508439823108873 -0.18571562330569266</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 -0.010481573641300201</internalNodes>
          <leafValues>
            0.11248359390692436 -0.073643341001908141</leafValues></_>
        <_>
          <internalNodes>
            0 -1 507 0.0065887607634067535</internalNodes>
          <leafValues>
            0.028598031077525451 -0.32546110079161389</leafValues></_>
        <_>
          <internalNodes>
            0 -1 508 0.00052958447486162186</internalNodes>
          <leafValues>
            -0.057119029724168977 0.14112621493384023</leafValues></_>
        <_>
          <internalNodes>
            0 -1 509 0.0036651967093348503</internalNodes>
          <leafValues>
            0.024062613902071955 -0.33119802553701122</leafValues></_>
        <_>
          <internalNodes>
            0 -1 510 -0.00069129187613725662</internalNodes>
          <leafValues>
            -0.13541445908917829 0.056767979173389313</leafValues></_>
        <_>
          <internalNodes>
            0 -1 511 -0.020707139745354652</internalNodes>
          <leafValues>
            -0.49695373511801744 0.015894815244584803</leafValues></_>
        <_>
          <internalNodes>
            0 -1 512 -0.066300511360168457</internalNodes>
          <leafValues>
            -0.48231205900446156 0.014903425458129727</leafValues></_>
        <_>
          <internalNodes>
            0 -1 513 0.041403695940971375</internalNodes>
          <leafValues>
            0.034740508507581473 -0.21992545678196662</leafValues></_>
        <_>
          <internalNodes>
            0 -1 514 -0.14197996258735657</internalNodes>
          <leafValues>
            -0.45169503655054466 0.017060954256354649</leafValues></_>
        <_>
          <internalNodes>
            0 -1 515 -0.21185551583766937</internalNodes>
          <leafValues>
            0.1948792139047856 -0.038245269896024545</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 0.0033737998455762863</internalNodes>
          <leafValues>
            -0.069964473954800724 0.106912792980947</leafValues></_>
        <_>
          <internalNodes>
            0 -1 517 0.073456466197967529</internalNodes>
          <leafValues>
            0.030627195881599744 -0.25154532802365104</leafValues></_>
        <_>
          <internalNodes>
            0 -1 518 -0.097820699214935303</internalNodes>
          <leafValues>
            0.18246468773421443 -0.043171074254795341</leafValues></_>
        <_>
          <internalNodes>
            0 -1 519 0.24453738331794739</internalNodes>
          <leafValues>
            -0.044482054332565656 0.17472902260791037</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 0.0084875598549842834</internalNodes>
          <leafValues>
            -0.07622330292404364 0.12082813968326769</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 -0.051552332937717438</internalNodes>
          <leafValues>
            0.46124731928711127 -0.017856701512499743</leafValues></_>
        <_>
          <internalNodes>
            0 -1 522 0.049238801002502441</internalNodes>
          <leafValues>
            0.023571725317549495 -0.34260713889460576</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 0.015681639313697815</internalNodes>
          <leafValues>
            -0.050240337344265168 0.14642576768239246</leafValues></_>
        <_>
          <internalNodes>
            0 -1 524 1.2688338756561279e-05</internalNodes>
          <leafValues>
            -0.16220958298107882 0.045023077576650986</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 0.015107935294508934</internalNodes>
          <leafValues>
            0.012250524961182835 -0.56090609373389633</leafValues></_>
        <_>
          <internalNodes>
            0 -1 526 0.0032633692026138306</internalNodes>
          <leafValues>
            -0.14327814055568766 0.047785040970930039</leafValues></_>
        <_>
          <internalNodes>
            0 -1 527 -0.00098228827118873596</internalNodes>
          <leafValues>
            -0.1886326309233145 0.038676928996392371</leafValues></_>
        <_>
          <internalNodes>
            0 -1 528 0.19592370092868805</internalNodes>
          <leafValues>
            0.011880963034410365 -0.56207919257204919</leafValues></_>
        <_>
          <internalNodes>
            0 -1 529 -0.12045781314373016</internalNodes>
          <leafValues>
            -0.32299661792788659 0.018908822981261956</leafValues></_>
        <_>
          <internalNodes>
            0 -1 530 0.1508968323469162</internalNodes>
          <leafValues>
            0.0099883413172880513 -0.63955229934657465</leafValues></_>
        <_>
          <internalNodes>
            0 -1 531 0.0040636360645294189</internalNodes>
          <leafValues>
            0.072664886747252036 -0.095134512145551811</leafValues></_>
        <_>
          <internalNodes>
            0 -1 532 -0.0083927325904369354</internalNodes>
          <leafValues>
            -0.26629520589823125 0.025161119661944838</leafValues></_>
        <_>
          <internalNodes>
            0 -1 533 0.041023105382919312</internalNodes>
          <leafValues>
            -0.048341865484554984 0.14417017580229993</leafValues></_>
        <_>
          <internalNodes>
            0 -1 534 0.19637998938560486</internalNodes>
          <leafValues>
            0.02011746897665441 -0.39926399047540284</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 -0.10995224863290787</internalNodes>
          <leafValues>
            -0.38515200246472497 0.017604520473052131</leafValues></_>
        <_>
          <internalNodes>
            0 -1 536 -0.024530282244086266</internalNodes>
          <leafValues>
            -0.45292571692882838 0.014619182183303856</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 0.01206672191619873</internalNodes>
          <leafValues>
            -0.028698624658183181 0.23953479355715313</leafValues></_>
        <_>
          <internalNodes>
            0 -1 538 0.011949632316827774</internalNodes>
          <leafValues>
            0.018579952866619918 -0.36963708173667637</leafValues></_>
        <_>
          <internalNodes>
            0 -1 539 0.037639807909727097</internalNodes>
          <leafValues>
            0.01002143080662132 -0.57476076383109276</leafValues></_>
        <_>
          <internalNodes>
            0 -1 540 -0.011084521189332008</internalNodes>
          <leafValues>
            -0.41442772765305014 0.013822084708124458</leafValues></_>
        <_>
          <internalNodes>
            0 -1 541 0.033259883522987366</internalNodes>
          <leafValues>
            0.014007505689776413 -0.4184897504737331</leafValues></_>
        <_>
          <internalNodes>
            0 -1 542 -0.062798149883747101</internalNodes>
          <leafValues>
            0.64894535045743418 -0.011362450794199825</leafValues></_>
        <_>
          <internalNodes>
            0 -1 543 -0.0027866065502166748</internalNodes>
          <leafValues>
            0.030218072131171621 -0.22039578325393577</leafValues></_>
        <_>
          <internalNodes>
            0 -1 544 -0.06215272843837738</internalNodes>
          <leafValues>
            0.23859282037368881 -0.027374999847409674</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 0.2675761878490448</internalNodes>
          <leafValues>
            -0.02672456149081031 0.24782776316507527</leafValues></_>
        <_>
          <internalNodes>
            0 -1 546 -0.00044278008863329887</internalNodes>
          <leafValues>
            0.11719877841864992 -0.054054027903056807</leafValues></_>
        <_>
          <internalNodes>
            0 -1 547 -0.013308608904480934</internalNodes>
          <leafValues>
            0.15324983093586569 -0.039845879849203805</leafValues></_>
        <_>
          <internalNodes>
            0 -1 548 0.0096353515982627869</internalNodes>
          <leafValues>
            -0.050121790579478576 0.16058502333363953</leafValues></_>
        <_>
          <internalNodes>
            0 -1 549 0.013217780739068985</internalNodes>
          <leafValues>
            0.019152628159370338 -0.34718988289259067</leafValues></_>
        <_>
          <internalNodes>
            0 -1 550 0.072866559028625488</internalNodes>
          <leafValues>
            0.0211801816088255 -0.28895440893132568</leafValues></_>
        <_>
          <internalNodes>
            0 -1 551 -0.087716929614543915</internalNodes>
          <leafValues>
            -0.68617381673021638 0.0084873036111141886</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 -0.010448813438415527</internalNodes>
          <leafValues>
            -0.1908705107699801 0.029097782192575045</leafValues></_>
        <_>
          <internalNodes>
            0 -1 553 0.20547625422477722</internalNodes>
          <leafValues>
            0.013228507291545 -0.41041302410657399</leafValues></_>
        <_>
          <internalNodes>
            0 -1 554 -0.43898022174835205</internalNodes>
          <leafValues>
            0.26601853881228221 -0.02253136826788207</leafValues></_>
        <_>
          <internalNodes>
            0 -1 555 0.0053204894065856934</internalNodes>
          <leafValues>
            0.05472504751358287 -0.1235840584794832</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 0.25510326027870178</internalNodes>
          <leafValues>
            -0.013383117588744642 0.44726636883645743</leafValues></_>
        <_>
          <internalNodes>
            0 -1 557 -0.021398760378360748</internalNodes>
          <leafValues>
            0.17619707807440577 -0.033859682794069909</leafValues></_>
        <_>
          <internalNodes>
            0 -1 558 -0.030262511223554611</internalNodes>
          <leafValues>
            -0.23497008019015192 0.025111501705974513</leafValues></_>
        <_>
          <internalNodes>
            0 -1 559 -0.019640650600194931</internalNodes>
          <leafValues>
            0.14814649736423241 -0.039524049214180811</leafValues></_>
        <_>
          <internalNodes>
            0 -1 560 -0.0057470984756946564</internalNodes>
          <leafValues>
            0.17828527213768386 -0.040760381536052277</leafValues></_>
        <_>
          <internalNodes>
            0 -1 561 -0.0040501169860363007</internalNodes>
          <leafValues>
            0.072267140646201031 -0.081071862139436998</leafValues></_>
        <_>
          <internalNodes>
            0 -1 562 -0.0029733628034591675</internalNodes>
          <leafValues>
            -0.090833541576861396 0.072802619611252437</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 0.008546292781829834</internalNodes>
          <leafValues>
            -0.039975204940381023 0.15681667834135982</leafValues></_>
        <_>
          <internalNodes>
            0 -1 564 0.1595224142074585</internalNodes>
          <leafValues>
            -0.0619532195011517 0.095099672541782726</leafValues></_>
        <_>
          <internalNodes>
            0 -1 565 0.1745036244392395</internalNodes>
          <leafValues>
            -0.013035990236799503 0.478114242725173</leafValues></_>
        <_>
          <internalNodes>
            0 -1 566 -0.042470201849937439</internalNodes>
          <leafValues>
            0.23749369509235996 -0.025252172117523158</leafValues></_>
        <_>
          <internalNodes>
            0 -1 567 -0.0071057640016078949</internalNodes>
          <leafValues>
            0.10332839412366196 -0.057559737462620018</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 -0.03391270712018013</internalNodes>
          <leafValues>
            -0.31779869769727515 0.017801076345716368</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 0.012757673859596252</internalNodes>
          <leafValues>
            -0.042766180641723731 0.12667040506349184</leafValues></_>
        <_>
          <internalNodes>
            0 -1 570 -0.0027022510766983032</internalNodes>
          <leafValues>
            0.10894883027165783 -0.052596300448572005</leafValues></_>
        <_>
          <internalNodes>
            0 -1 571 -0.064678661525249481</internalNodes>
          <leafValues>
            -0.37600704676410779 0.015708592585221545</leafValues></_>
        <_>
          <internalNodes>
            0 -1 572 -0.027808772400021553</internalNodes>
          <leafValues>
            -0.42045082957062285 0.011340034892701835</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 0.018915887922048569</internalNodes>
          <leafValues>
            0.019871107589809488 -0.26698582048205621</leafValues></_>
        <_>
          <internalNodes>
            0 -1 574 0.18895651400089264</internalNodes>
          <leafValues>
            -0.016100684264377527 0.35026819740133397</leafValues></_>
        <_>
          <internalNodes>
            0 -1 575 -0.00088257342576980591</internalNodes>
          <leafValues>
            -0.22724863826968006 0.026630219386195156</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3441763042995045</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 576 0.1122303307056427</internalNodes>
          <leafValues>
            -0.28789439293341351 0.26954671843522071</leafValues></_>
        <_>
          <internalNodes>
            0 -1 577 -0.46917027235031128</internalNodes>
          <leafValues>
            0.3182736574313717 -0.12470899052506704</leafValues></_>
        <_>
          <internalNodes>
            0 -1 578 0.050417043268680573</internalNodes>
          <leafValues>
            -0.061191129003111265 0.43517087409867744</leafValues></_>
        <_>
          <internalNodes>
            0 -1 579 0.093485072255134583</internalNodes>
          <leafValues>
            -0.10239946784508849 0.29110175735282767</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 -0.012452010065317154</internalNodes>
          <leafValues>
            -0.2801350973867156 0.09235766052666862</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 -0.078823089599609375</internalNodes>
          <leafValues>
            -0.39444246762238278 0.053707614051965002</leafValues></_>
        <_>
          <internalNodes>
            0 -1 582 -0.017197638750076294</internalNodes>
          <leafValues>
            0.074315701522247382 -0.30089413385881991</leafValues></_>
        <_>
          <internalNodes>
            0 -1 583 0.012417934834957123</internalNodes>
          <leafValues>
            -0.064571406435920811 0.31110215471076497</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 -0.0059448480606079102</internalNodes>
          <leafValues>
            0.21788510365270297 -0.10934670536667294</leafValues></_>
        <_>
          <internalNodes>
            0 -1 585 -0.35375955700874329</internalNodes>
          <leafValues>
            0.3206002857303713 -0.062936381089451265</leafValues></_>
        <_>
          <internalNodes>
            0 -1 586 0.040015429258346558</internalNodes>
          <leafValues>
            -0.066030444509282943 0.31342377929991416</leafValues></_>
        <_>
          <internalNodes>
            0 -1 587 0.010640032589435577</internalNodes>
          <leafValues>
            -0.2792063646706327 0.065585072268412536</leafValues></_>
        <_>
          <internalNodes>
            0 -1 588 0.03657001256942749</internalNodes>
          <leafValues>
            -0.087061073819078641 0.2192721375489769</leafValues></_>
        <_>
          <internalNodes>
            0 -1 589 0.066331088542938232</internalNodes>
          <leafValues>
            -0.066756892900444315 0.30491150677565021</leafValues></_>
        <_>
          <internalNodes>
            0 -1 590 0.013559594750404358</internalNodes>
          <leafValues>
            0.044871075507665302 -0.42634121040954492</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 -0.00010378286242485046</internalNodes>
          <leafValues>
            -0.19919877577947601 0.086357288571523874</leafValues></_>
        <_>
          <internalNodes>
            0 -1 592 -0.012662295252084732</internalNodes>
          <leafValues>
            0.24434213198224999 -0.068432493492706026</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 0.0049666762351989746</internalNodes>
          <leafValues>
            -0.094321114746318199 0.17470674094274463</leafValues></_>
        <_>
          <internalNodes>
            0 -1 594 -0.0097930282354354858</internalNodes>
          <leafValues>
            0.40424006901944121 -0.04958477358260515</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 0.10546347498893738</internalNodes>
          <leafValues>
            -0.058174548374199317 0.26725175613700958</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 0.010976072400808334</internalNodes>
          <leafValues>
            -0.090927270253501322 0.18451723385946661</leafValues></_>
        <_>
          <internalNodes>
            0 -1 597 -0.024905573576688766</internalNodes>
          <leafValues>
            -0.33861584789897692 0.060265671812763752</leafValues></_>
        <_>
          <internalNodes>
            0 -1 598 0.024115830659866333</internalNodes>
          <leafValues>
            0.041462871849001062 -0.4033837751878151</leafValues></_>
        <_>
          <internalNodes>
            0 -1 599 -0.014396186918020248</internalNodes>
          <leafValues>
            0.3537200847934196 -0.048449772247947942</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 0.087297208607196808</internalNodes>
          <leafValues>
            -0.19129097181347335 0.087318259967318332</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 0.018951868638396263</internalNodes>
          <leafValues>
            -0.040316681112951787 0.3540688522291936</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 0.010098204016685486</internalNodes>
          <leafValues>
            -0.052195387646378003 0.27762249049057053</leafValues></_>
        <_>
          <internalNodes>
            0 -1 603 -0.0034267716109752655</internalNodes>
          <leafValues>
            -0.3209757872284848 0.040632571153653513</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 0.0032213162630796432</internalNodes>
          <leafValues>
            0.039536115198591883 -0.3051345044318543</leafValues></_>
        <_>
          <internalNodes>
            0 -1 605 0.10726398229598999</internalNodes>
          <leafValues>
            0.033132961932464046 -0.35434533014875752</leafValues></_>
        <_>
          <internalNodes>
            0 -1 606 -0.00010016746819019318</internalNodes>
          <leafValues>
            0.047391050112075048 -0.25148625321938556</leafValues></_>
        <_>
          <internalNodes>
            0 -1 607 0.0063958056271076202</internalNodes>
          <leafValues>
            0.031433153354890581 -0.38141023505429328</leafValues></_>
        <_>
          <internalNodes>
            0 -1 608 0.0063131935894489288</internalNodes>
          <leafValues>
            0.032894105953001768 -0.31297754326454047</leafValues></_>
        <_>
          <internalNodes>
            0 -1 609 0.0033376952633261681</internalNodes>
          <leafValues>
            -0.0640073216136339 0.17614113841289247</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 -0.0018711546435952187</internalNodes>
          <leafValues>
            0.18330866766786155 -0.074728109998849671</leafValues></_>
        <_>
          <internalNodes>
            0 -1 611 0.074525468051433563</internalNodes>
          <leafValues>
            -0.037474546718405367 0.27242959038482806</leafValues></_>
        <_>
          <internalNodes>
            0 -1 612 -0.12835976481437683</internalNodes>
          <leafValues>
            -0.35181919478575974 0.034873125356814236</leafValues></_>
        <_>
          <internalNodes>
            0 -1 613 0.080765232443809509</internalNodes>
          <leafValues>
            -0.028591888155391265 0.3984816530606749</leafValues></_>
        <_>
          <internalNodes>
            0 -1 614 -0.0022187076974660158</internalNodes>
          <leafValues>
            -0.41582680130185112 0.025301091571997638</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 -0.014808725565671921</internalNodes>
          <leafValues>
            0.18449791408400396 -0.052951846744118625</leafValues></_>
        <_>
          <internalNodes>
            0 -1 616 0.0045481696724891663</internalNodes>
          <leafValues>
            -0.067357475087778049 0.15395514370453389</leafValues></_>
        <_>
          <internalNodes>
            0 -1 617 0.32814121246337891</internalNodes>
          <leafValues>
            -0.031199239298018277 0.31102089592224386</leafValues></_>
        <_>
          <internalNodes>
            0 -1 618 -0.054057449102401733</internalNodes>
          <leafValues>
            0.18225585216477705 -0.059835323945484173</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 -0.0061715748161077499</internalNodes>
          <leafValues>
            0.17241346514952 -0.060541791549749382</leafValues></_>
        <_>
          <internalNodes>
            0 -1 620 -0.018098548054695129</internalNodes>
          <leafValues>
            -0.31467297274100553 0.031962667244840197</leafValues></_>
        <_>
          <internalNodes>
            0 -1 621 0.0092002451419830322</internalNodes>
          <leafValues>
            -0.093674677088525449 0.10366356285334605</leafValues></_>
        <_>
          <internalNodes>
            0 -1 622 0.025733202695846558</internalNodes>
          <leafValues>
            -0.048748497591225876 0.18338500029851029</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 -0.025792069733142853</internalNodes>
          <leafValues>
            -0.2905213925766118 0.032855630815687313</leafValues></_>
        <_>
          <internalNodes>
            0 -1 624 0.003496561199426651</internalNodes>
          <leafValues>
            -0.058375739014614299 0.15267479881975526</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 0.21251964569091797</internalNodes>
          <leafValues>
            -0.037514951480464583 0.24623553590017674</leafValues></_>
        <_>
          <internalNodes>
            0 -1 626 0.0049509592354297638</internalNodes>
          <leafValues>
            -0.070113730532589777 0.15348443336914322</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 0.06121709942817688</internalNodes>
          <leafValues>
            0.029205090836462756 -0.3044929444955462</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 -0.17854073643684387</internalNodes>
          <leafValues>
            -0.50695558993788459 0.016345611650877324</leafValues></_>
        <_>
          <internalNodes>
            0 -1 629 0.0074663981795310974</internalNodes>
          <leafValues>
            0.069655349256711505 -0.11993875258868668</leafValues></_>
        <_>
          <internalNodes>
            0 -1 630 -0.011307567358016968</internalNodes>
          <leafValues>
            0.14672558727628549 -0.061252700877550977</leafValues></_>
        <_>
          <internalNodes>
            0 -1 631 0.11268405616283417</internalNodes>
          <leafValues>
            0.016080783683408647 -0.55359133139836969</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 -0.0098705179989337921</internalNodes>
          <leafValues>
            -0.59583829513281006 0.012646367165920682</leafValues></_>
        <_>
          <internalNodes>
            0 -1 633 0.016587585210800171</internalNodes>
          <leafValues>
            0.013397034707938441 -0.50483252329817474</leafValues></_>
        <_>
          <internalNodes>
            0 -1 634 -0.059075109660625458</internalNodes>
          <leafValues>
            0.31837274101987406 -0.026094847889660301</leafValues></_>
        <_>
          <internalNodes>
            0 -1 635 -0.058433935046195984</internalNodes>
          <leafValues>
            -0.52351515608615939 0.017646580077737194</leafValues></_>
        <_>
          <internalNodes>
            0 -1 636 0.22866153717041016</internalNodes>
          <leafValues>
            0.010131543138872011 -0.73535117353898483</leafValues></_>
        <_>
          <internalNodes>
            0 -1 637 0.0088981268927454948</internalNodes>
          <leafValues>
            0.011446435174568963 -0.57584238944951283</leafValues></_>
        <_>
          <internalNodes>
            0 -1 638 -0.040723681449890137</internalNodes>
          <leafValues>
            -0.36808909174617538 0.018269372179029863</leafValues></_>
        <_>
          <internalNodes>
            0 -1 639 -0.09238666296005249</internalNodes>
          <leafValues>
            0.12704187536516109 -0.062055523440456777</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 -0.15294761955738068</internalNodes>
          <leafValues>
            -0.31575524572028962 0.028354789972899957</leafValues></_>
        <_>
          <internalNodes>
            0 -1 641 -0.014636237174272537</internalNodes>
          <leafValues>
            -0.38997177288706447 0.016657473799849873</leafValues></_>
        <_>
          <internalNodes>
            0 -1 642 0.0085651949048042297</internalNodes>
          <leafValues>
            0.026875968652131751 -0.25386506395302005</leafValues></_>
        <_>
          <internalNodes>
            0 -1 643 -0.28348144888877869</internalNodes>
          <leafValues>
            -0.27921022508932308 0.022856320335960422</leafValues></_>
        <_>
          <internalNodes>
            0 -1 644 0.12398916482925415</internalNodes>
          <leafValues>
            0.013119588611578369 -0.50593865482484413</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 0.01102709025144577</internalNodes>
          <leafValues>
            -0.041370432450590869 0.17952063270032559</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 0.038098923861980438</internalNodes>
          <leafValues>
            0.017112393146176002 -0.4274424805820623</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 -0.01659741997718811</internalNodes>
          <leafValues>
            0.13863508035788766 -0.05500185876917283</leafValues></_>
        <_>
          <internalNodes>
            0 -1 648 -0.027160894125699997</internalNodes>
          <leafValues>
            -0.37924233406422575 0.018084007724259776</leafValues></_>
        <_>
          <internalNodes>
            0 -1 649 0.064400523900985718</internalNodes>
          <leafValues>
            0.021466334971415296 -0.30480163755592954</leafValues></_>
        <_>
          <internalNodes>
            0 -1 650 -0.10436481982469559</internalNodes>
          <leafValues>
            -0.48117342586300954 0.012286370835696801</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 0.030677638947963715</internalNodes>
          <leafValues>
            0.024465104133886219 -0.24203602362978385</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 -0.047119148075580597</internalNodes>
          <leafValues>
            -0.62976789316704995 0.0094549441153733964</leafValues></_>
        <_>
          <internalNodes>
            0 -1 653 0.26870456337928772</internalNodes>
          <leafValues>
            0.012779483316082732 -0.45196400160358174</leafValues></_>
        <_>
          <internalNodes>
            0 -1 654 0.049124926328659058</internalNodes>
          <leafValues>
            0.014990209983353816 -0.41001487781146484</leafValues></_>
        <_>
          <internalNodes>
            0 -1 655 0.0081603340804576874</internalNodes>
          <leafValues>
            -0.050759384950413086 0.12721636835553526</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 -0.0076439902186393738</internalNodes>
          <leafValues>
            0.07222812303380384 -0.10505233475779054</leafValues></_>
        <_>
          <internalNodes>
            0 -1 657 0.015003658831119537</internalNodes>
          <leafValues>
            -0.03965653590646652 0.1711896605496725</leafValues></_>
        <_>
          <internalNodes>
            0 -1 658 -0.0015285313129425049</internalNodes>
          <leafValues>
            0.10444361323888963 -0.063715699344292887</leafValues></_>
        <_>
          <internalNodes>
            0 -1 659 -0.00027927570044994354</internalNodes>
          <leafValues>
            0.084317006572505612 -0.082898998465908813</leafValues></_>
        <_>
          <internalNodes>
            0 -1 660 0.024243950843811035</internalNodes>
          <leafValues>
            -0.09907590174652825 0.071469056583581228</leafValues></_>
        <_>
          <internalNodes>
            0 -1 661 -0.029770005494356155</internalNodes>
          <leafValues>
            -0.38268691158467988 0.017552227696509867</leafValues></_>
        <_>
          <internalNodes>
            0 -1 662 -0.2430824339389801</internalNodes>
          <leafValues>
            0.24490454715400314 -0.028473522268907033</leafValues></_>
        <_>
          <internalNodes>
            0 -1 663 -0.010850273072719574</internalNodes>
          <leafValues>
            0.12301143575722159 -0.058984053281428174</leafValues></_>
        <_>
          <internalNodes>
            0 -1 664 0.2502695620059967</internalNodes>
          <leafValues>
            -0.02045237783534512 0.31494987373328331</leafValues></_>
        <_>
          <internalNodes>
            0 -1 665 -0.0072863176465034485</internalNodes>
          <leafValues>
            0.15394169521203499 -0.041823672920926057</leafValues></_>
        <_>
          <internalNodes>
            0 -1 666 0.019443430006504059</internalNodes>
          <leafValues>
            -0.090803626275895791 0.071306778768641513</leafValues></_>
        <_>
          <internalNodes>
            0 -1 667 -0.016503442078828812</internalNodes>
          <leafValues>
            0.1624104993055881 -0.046480531875042239</leafValues></_>
        <_>
          <internalNodes>
            0 -1 668 0.041033908724784851</internalNodes>
          <leafValues>
            -0.079678348486728334 0.072191392021141096</leafValues></_>
        <_>
          <internalNodes>
            0 -1 669 0.0021074749529361725</internalNodes>
          <leafValues>
            -0.058161588626663034 0.11287647601773419</leafValues></_>
        <_>
          <internalNodes>
            0 -1 670 0.054825469851493835</internalNodes>
          <leafValues>
            -0.13430990988289154 0.049902586378528062</leafValues></_>
        <_>
          <internalNodes>
            0 -1 671 -0.055513978004455566</internalNodes>
          <leafValues>
            0.092137202264598053 -0.065175862968116866</leafValues></_>
        <_>
          <internalNodes>
            0 -1 672 0.13269355893135071</internalNodes>
          <leafValues>
            -0.038247427936974242 0.19522861632673499</leafValues></_>
        <_>
          <internalNodes>
            0 -1 673 0.049231968820095062</internalNodes>
          <leafValues>
            0.017342845660585131 -0.34637128550038115</leafValues></_>
        <_>
          <internalNodes>
            0 -1 674 -0.012372806668281555</internalNodes>
          <leafValues>
            0.081575690754584845 -0.085424338075364759</leafValues></_>
        <_>
          <internalNodes>
            0 -1 675 0.0054767653346061707</internalNodes>
          <leafValues>
            -0.051121437999436983 0.11165304396962129</leafValues></_>
        <_>
          <internalNodes>
            0 -1 676 -0.25871631503105164</internalNodes>
          <leafValues>
            0.16245836639501909 -0.047264799740805642</leafValues></_>
        <_>
          <internalNodes>
            0 -1 677 -0.0044913766905665398</internalNodes>
          <leafValues>
            0.14297045562323182 -0.039214225072297881</leafValues></_>
        <_>
          <internalNodes>
            0 -1 678 0.0031116511672735214</internalNodes>
          <leafValues>
            -0.042526089686343423 0.13483280306281317</leafValues></_>
        <_>
          <internalNodes>
            0 -1 679 0.041817650198936462</internalNodes>
          <leafValues>
            0.0084040175791234607 -0.68399949868978749</leafValues></_>
        <_>
          <internalNodes>
            0 -1 680 -0.2743152379989624</internalNodes>
          <leafValues>
            0.32164142976678678 -0.018823927383861412</leafValues></_>
        <_>
          <internalNodes>
            0 -1 681 -0.020479246973991394</internalNodes>
          <leafValues>
            0.15002235717142348 -0.037579839086077885</leafValues></_>
        <_>
          <internalNodes>
            0 -1 682 -0.0030146678909659386</internalNodes>
          <leafValues>
            -0.24582091782448062 0.022853432998709441</leafValues></_>
        <_>
          <internalNodes>
            0 -1 683 0.064993537962436676</internalNodes>
          <leafValues>
            0.027923485942137793 -0.19191695243819146</leafValues></_>
        <_>
          <internalNodes>
            0 -1 684 0.0050322096794843674</internalNodes>
          <leafValues>
            0.019174318939012988 -0.27293353795823466</leafValues></_>
        <_>
          <internalNodes>
            0 -1 685 -0.081140145659446716</internalNodes>
          <leafValues>
            -0.3550570606279318 0.014947297438931825</leafValues></_>
        <_>
          <internalNodes>
            0 -1 686 -0.0045109372586011887</internalNodes>
          <leafValues>
            -0.1946428243935355 0.028688140861188153</leafValues></_>
        <_>
          <internalNodes>
            0 -1 687 0.045846536755561829</internalNodes>
          <leafValues>
            -0.039621856906383202 0.13454958005210735</leafValues></_>
        <_>
          <internalNodes>
            0 -1 688 0.11002367734909058</internalNodes>
          <leafValues>
            -0.052122855925973328 0.10130178429214544</leafValues></_>
        <_>
          <internalNodes>
            0 -1 689 0.037764705717563629</internalNodes>
          <leafValues>
            0.02177985082231064 -0.26880527456219055</leafValues></_>
        <_>
          <internalNodes>
            0 -1 690 -0.19479899108409882</internalNodes>
          <leafValues>
            -0.8420196698057143 0.0057026771974551943</leafValues></_>
        <_>
          <internalNodes>
            0 -1 691 -0.040981315076351166</internalNodes>
          <leafValues>
            -0.29459214339854861 0.015695643822691233</leafValues></_>
        <_>
          <internalNodes>
            0 -1 692 -0.2217022180557251</internalNodes>
          <leafValues>
            -0.63525532681707575 0.0076494413769925317</leafValues></_>
        <_>
          <internalNodes>
            0 -1 693 0.11904031038284302</internalNodes>
          <leafValues>
            0.016485528159758484 -0.29566880978519094</leafValues></_>
        <_>
          <internalNodes>
            0 -1 694 0.1913229376077652</internalNodes>
          <leafValues>
            -0.014630208736705435 0.37078680187982432</leafValues></_>
        <_>
          <internalNodes>
            0 -1 695 0.002219093032181263</internalNodes>
          <leafValues>
            0.02087367691706811 -0.25661609311017963</leafValues></_>
        <_>
          <internalNodes>
            0 -1 696 -0.25969600677490234</internalNodes>
          <leafValues>
            0.40707677683950771 -0.01324821956723384</leafValues></_>
        <_>
          <internalNodes>
            0 -1 697 -0.017785239964723587</internalNodes>
          <leafValues>
            0.23144615702715635 -0.022518352256575766</leafValues></_>
        <_>
          <internalNodes>
            0 -1 698 0.0038494803011417389</internalNodes>
          <leafValues>
            -0.060458285261870741 0.097245620830136312</leafValues></_>
        <_>
          <internalNodes>
            0 -1 699 -0.016095874831080437</internalNodes>
          <leafValues>
            0.15297128370499985 -0.036287001638150532</leafValues></_>
        <_>
          <internalNodes>
            0 -1 700 0.13456487655639648</internalNodes>
          <leafValues>
            0.0095664257027557806 -0.68055804908039275</leafValues></_>
        <_>
          <internalNodes>
            0 -1 701 -0.023265361785888672</internalNodes>
          <leafValues>
            0.15393994562046889 -0.036635365728022638</leafValues></_>
        <_>
          <internalNodes>
            0 -1 702 -0.009144224226474762</internalNodes>
          <leafValues>
            -0.19028701035458662 0.034786694601968024</leafValues></_>
        <_>
          <internalNodes>
            0 -1 703 -0.039704099297523499</internalNodes>
          <leafValues>
            -0.47028954703608356 0.010879854274712995</leafValues></_>
        <_>
          <internalNodes>
            0 -1 704 -0.093222185969352722</internalNodes>
          <leafValues>
            -0.45398346275269924 0.01097328589680518</leafValues></_>
        <_>
          <internalNodes>
            0 -1 705 0.044437400996685028</internalNodes>
          <leafValues>
            0.0094178358961918961 -0.50369808436594177</leafValues></_>
        <_>
          <internalNodes>
            0 -1 706 0.0823993980884552</internalNodes>
          <leafValues>
            0.0096053915604313728 -0.46856260194448984</leafValues></_>
        <_>
          <internalNodes>
            0 -1 707 0.043004110455513</internalNodes>
          <leafValues>
            -0.038025252504082716 0.13467809517708945</leafValues></_>
        <_>
          <internalNodes>
            0 -1 708 -0.024185232818126678</internalNodes>
          <leafValues>
            0.15864765374220949 -0.041107065392821697</leafValues></_>
        <_>
          <internalNodes>
            0 -1 709 0.0061741508543491364</internalNodes>
          <leafValues>
            -0.057218227553792293 0.093845953198414003</leafValues></_>
        <_>
          <internalNodes>
            0 -1 710 0.019246116280555725</internalNodes>
          <leafValues>
            0.016381255664312942 -0.33660841778170264</leafValues></_>
        <_>
          <internalNodes>
            0 -1 711 0.0081892907619476318</internalNodes>
          <leafValues>
            -0.058452873657274827 0.099293485305168169</leafValues></_>
        <_>
          <internalNodes>
            0 -1 712 1.1381508111953735</internalNodes>
          <leafValues>
            0.0070205052105811669 -0.76593815579838309</leafValues></_>
        <_>
          <internalNodes>
            0 -1 713 -0.1719437837600708</internalNodes>
          <leafValues>
            -0.21482941401139893 0.021947000825391094</leafValues></_>
        <_>
          <internalNodes>
            0 -1 714 -0.25720393657684326</internalNodes>
          <leafValues>
            0.58966363018461487 -0.0096757608073803434</leafValues></_>
        <_>
          <internalNodes>
            0 -1 715 0.20204125344753265</internalNodes>
          <leafValues>
            -0.0090247972680358481 0.50384002692347962</leafValues></_>
        <_>
          <internalNodes>
            0 -1 716 -0.053641520440578461</internalNodes>
          <leafValues>
            -0.77270574549887272 0.0069531086029438931</leafValues></_>
        <_>
          <internalNodes>
            0 -1 717 0.0012273704633116722</internalNodes>
          <leafValues>
            -0.050968317805406858 0.093524210038304287</leafValues></_>
        <_>
          <internalNodes>
            0 -1 718 0.015002764761447906</internalNodes>
          <leafValues>
            -0.04303533654566067 0.11169718701407279</leafValues></_>
        <_>
          <internalNodes>
            0 -1 719 0.053345859050750732</internalNodes>
          <leafValues>
            0.0073376920356403655 -0.66555416195153383</leafValues></_>
        <_>
          <internalNodes>
            0 -1 720 0.015787418931722641</internalNodes>
          <leafValues>
            -0.020688436179685368 0.23540228785443135</leafValues></_>
        <_>
          <internalNodes>
            0 -1 721 0.0028470456600189209</internalNodes>
          <leafValues>
            -0.050439761615453563 0.095411701624851561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 722 -0.15677940845489502</internalNodes>
          <leafValues>
            0.097285380172725422 -0.051840581345097829</leafValues></_>
        <_>
          <internalNodes>
            0 -1 723 0.064467728137969971</internalNodes>
          <leafValues>
            -0.069205944425705226 0.083043884525418221</leafValues></_>
        <_>
          <internalNodes>
            0 -1 724 -0.0048289597034454346</internalNodes>
          <leafValues>
            -0.083568893159388369 0.067441898747831963</leafValues></_>
        <_>
          <internalNodes>
            0 -1 725 0.0015700682997703552</internalNodes>
          <leafValues>
            -0.13826016089497087 0.047683538944970807</leafValues></_>
        <_>
          <internalNodes>
            0 -1 726 0.019650936126708984</internalNodes>
          <leafValues>
            -0.055398401563445651 0.09254250578440168</leafValues></_>
        <_>
          <internalNodes>
            0 -1 727 0.066955596208572388</internalNodes>
          <leafValues>
            -0.016042186904586666 0.32901398700110412</leafValues></_>
        <_>
          <internalNodes>
            0 -1 728 -0.21044069528579712</internalNodes>
          <leafValues>
            0.32808483767761043 -0.013935472372925339</leafValues></_>
        <_>
          <internalNodes>
            0 -1 729 0.24032691121101379</internalNodes>
          <leafValues>
            0.0082185978016579668 -0.64120320215708215</leafValues></_>
        <_>
          <internalNodes>
            0 -1 730 0.19150987267494202</internalNodes>
          <leafValues>
            -0.011934406532141185 0.44719998816530182</leafValues></_>
        <_>
          <internalNodes>
            0 -1 731 0.0051439590752124786</internalNodes>
          <leafValues>
            0.024412244332547361 -0.19076991251670217</leafValues></_>
        <_>
          <internalNodes>
            0 -1 732 0.0062604732811450958</internalNodes>
          <leafValues>
            -0.037773092667531379 0.120131983013449</leafValues></_>
        <_>
          <internalNodes>
            0 -1 733 -0.076938532292842865</internalNodes>
          <leafValues>
            -0.55718200171521159 0.0084310088842462477</leafValues></_>
        <_>
          <internalNodes>
            0 -1 734 -0.0029346458613872528</internalNodes>
          <leafValues>
            0.085054295691606954 -0.054368075461895538</leafValues></_>
        <_>
          <internalNodes>
            0 -1 735 0.0013121915981173515</internalNodes>
          <leafValues>
            0.025171535373697793 -0.17897973192876368</leafValues></_>
        <_>
          <internalNodes>
            0 -1 736 -0.036569327116012573</internalNodes>
          <leafValues>
            -0.25828051214309056 0.017104630255968117</leafValues></_>
        <_>
          <internalNodes>
            0 -1 737 0.21460846066474915</internalNodes>
          <leafValues>
            0.024090423734631272 -0.19782136427361907</leafValues></_>
        <_>
          <internalNodes>
            0 -1 738 0.0099942386150360107</internalNodes>
          <leafValues>
            -0.044870409294921754 0.10931476914707344</leafValues></_>
        <_>
          <internalNodes>
            0 -1 739 0.078246690332889557</internalNodes>
          <leafValues>
            0.013388210479144326 -0.36057778655670214</leafValues></_>
        <_>
          <internalNodes>
            0 -1 740 0.014268741011619568</internalNodes>
          <leafValues>
            0.011732493166496686 -0.37637286480062038</leafValues></_>
        <_>
          <internalNodes>
            0 -1 741 0.0045337993651628494</internalNodes>
          <leafValues>
            -0.029898001495590805 0.151430264705254</leafValues></_>
        <_>
          <internalNodes>
            0 -1 742 -0.0034906100481748581</internalNodes>
          <leafValues>
            -0.16288076660477688 0.028438474096152019</leafValues></_>
        <_>
          <internalNodes>
            0 -1 743 0.0067387297749519348</internalNodes>
          <leafValues>
            -0.039700397900656006 0.1201691667702835</leafValues></_>
        <_>
          <internalNodes>
            0 -1 744 0.067346110939979553</internalNodes>
          <leafValues>
            -0.026517764473514383 0.18296289043569977</leafValues></_>
        <_>
          <internalNodes>
            0 -1 745 0.0039590103551745415</internalNodes>
          <leafValues>
            0.023523036560649822 -0.21643188012177716</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3030106685750631</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 746 0.17442545294761658</internalNodes>
          <leafValues>
            -0.21081740783516048 0.42645400874591649</leafValues></_>
        <_>
          <internalNodes>
            0 -1 747 0.031792350113391876</internalNodes>
          <leafValues>
            -0.18907807526425136 0.19191912329960448</leafValues></_>
        <_>
          <internalNodes>
            0 -1 748 -0.38131749629974365</internalNodes>
          <leafValues>
            0.28145026191621592 -0.090019519035628423</leafValues></_>
        <_>
          <internalNodes>
            0 -1 749 -0.002807004377245903</internalNodes>
          <leafValues>
            -0.36822365205960911 0.064389300529868673</leafValues></_>
        <_>
          <internalNodes>
            0 -1 750 -0.016362549737095833</internalNodes>
          <leafValues>
            0.41030593765456652 -0.050392262168541271</leafValues></_>
        <_>
          <internalNodes>
            0 -1 751 -0.055253982543945312</internalNodes>
          <leafValues>
            0.097954322914106509 -0.21866102257842099</leafValues></_>
        <_>
          <internalNodes>
            0 -1 752 -0.0088203288614749908</internalNodes>
          <leafValues>
            0.2489474537098165 -0.076755404481277073</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 -0.0084040611982345581</internalNodes>
          <leafValues>
            0.21252659902809296 -0.095255043249540566</leafValues></_>
        <_>
          <internalNodes>
            0 -1 754 -0.073689498007297516</internalNodes>
          <leafValues>
            0.32694676856157828 -0.067796645505188213</leafValues></_>
        <_>
          <internalNodes>
            0 -1 755 -0.014875542372465134</internalNodes>
          <leafValues>
            0.30667399773987936 -0.057771221121119903</leafValues></_>
        <_>
          <internalNodes>
            0 -1 756 1.3753771781921387e-05</internalNodes>
          <leafValues>
            -0.15749190268401525 0.11766256932586638</leafValues></_>
        <_>
          <internalNodes>
            0 -1 757 0.013591604307293892</internalNodes>
          <leafValues>
            -0.044789324529304134 0.33864382683153316</leafValues></_>
        <_>
          <internalNodes>
            0 -1 758 0.031907729804515839</internalNodes>
          <leafValues>
            -0.051492464493081216 0.28559492021243804</leafValues></_>
        <_>
          <internalNodes>
            0 -1 759 -0.018614206463098526</internalNodes>
          <leafValues>
            0.27231838935801439 -0.06744896925538045</leafValues></_>
        <_>
          <internalNodes>
            0 -1 760 -0.014476574957370758</internalNodes>
          <leafValues>
            0.16307760806223059 -0.093726268553672457</leafValues></_>
        <_>
          <internalNodes>
            0 -1 761 -0.038663297891616821</internalNodes>
          <leafValues>
            0.060967337723561922 -0.26190961671910024</leafValues></_>
        <_>
          <internalNodes>
            0 -1 762 -0.028529897332191467</internalNodes>
          <leafValues>
            -0.2942578720468878 0.053037179125433681</leafValues></_>
        <_>
          <internalNodes>
            0 -1 763 0.037308633327484131</internalNodes>
          <leafValues>
            -0.091451537280504716 0.16136613412927281</leafValues></_>
        <_>
          <internalNodes>
            0 -1 764 0.016540937125682831</internalNodes>
          <leafValues>
            -0.039023295472739618 0.32570020967881413</leafValues></_>
        <_>
          <internalNodes>
            0 -1 765 0.085161410272121429</internalNodes>
          <leafValues>
            -0.029570114114217724 0.44658928279163995</leafValues></_>
        <_>
          <internalNodes>
            0 -1 766 -0.19310514628887177</internalNodes>
          <leafValues>
            0.60291220031616743 -0.020276600571279738</leafValues></_>
        <_>
          <internalNodes>
            0 -1 767 -0.014168471097946167</internalNodes>
          <leafValues>
            0.062096367355009716 -0.21939819043115347</leafValues></_>
        <_>
          <internalNodes>
            0 -1 768 0.015687465667724609</internalNodes>
          <leafValues>
            -0.032970788717877182 0.34940330397074232</leafValues></_>
        <_>
          <internalNodes>
            0 -1 769 0.0094840805977582932</internalNodes>
          <leafValues>
            -0.04302759813185595 0.25794709190163706</leafValues></_>
        <_>
          <internalNodes>
            0 -1 770 -0.0046968115493655205</internalNodes>
          <leafValues>
            0.25146588749184434 -0.050021681212634957</leafValues></_>
        <_>
          <internalNodes>
            0 -1 771 -0.010276032611727715</internalNodes>
          <leafValues>
            -0.42243153788671434 0.026542532877392715</leafValues></_>
        <_>
          <internalNodes>
            0 -1 772 0.066072650253772736</internalNodes>
          <leafValues>
            0.023536027667952167 -0.42300991983443753</leafValues></_>
        <_>
          <internalNodes>
            0 -1 773 0.0084622129797935486</internalNodes>
          <leafValues>
            -0.074493932955259745 0.14399563542964258</leafValues></_>
        <_>
          <internalNodes>
            0 -1 774 -0.0018990039825439453</internalNodes>
          <leafValues>
            -0.19268676395221848 0.061663790748745242</leafValues></_>
        <_>
          <internalNodes>
            0 -1 775 0.06889769434928894</internalNodes>
          <leafValues>
            0.043563681571590802 -0.25838389448038646</leafValues></_>
        <_>
          <internalNodes>
            0 -1 776 -0.0049050450325012207</internalNodes>
          <leafValues>
            -0.3212595568855055 0.031393068306515795</leafValues></_>
        <_>
          <internalNodes>
            0 -1 777 0.0058191101998090744</internalNodes>
          <leafValues>
            0.036043749323947098 -0.33125957820650381</leafValues></_>
        <_>
          <internalNodes>
            0 -1 778 -0.082592517137527466</internalNodes>
          <leafValues>
            -0.26369366287405532 0.038108030979562481</leafValues></_>
        <_>
          <internalNodes>
            0 -1 779 -0.0082581192255020142</internalNodes>
          <leafValues>
            0.16164780885045468 -0.057998947275145624</leafValues></_>
        <_>
          <internalNodes>
            0 -1 780 -0.0033259494230151176</internalNodes>
          <leafValues>
            -0.56759073363321411 0.017214608573943323</leafValues></_>
        <_>
          <internalNodes>
            0 -1 781 0.092131339013576508</internalNodes>
          <leafValues>
            -0.03818157369698192 0.24314805626627381</leafValues></_>
        <_>
          <internalNodes>
            0 -1 782 0.01526748389005661</internalNodes>
          <leafValues>
            -0.051709973635177757 0.19654804870469958</leafValues></_>
        <_>
          <internalNodes>
            0 -1 783 -0.0044459588825702667</internalNodes>
          <leafValues>
            -0.26024390647442835 0.035411927131307051</leafValues></_>
        <_>
          <internalNodes>
            0 -1 784 0.0070578530430793762</internalNodes>
          <leafValues>
            -0.042862007257477269 0.20260602942985861</leafValues></_>
        <_>
          <internalNodes>
            0 -1 785 0.019340962171554565</internalNodes>
          <leafValues>
            -0.04606710812535298 0.19061913312401416</leafValues></_>
        <_>
          <internalNodes>
            0 -1 786 -0.0045735053718090057</internalNodes>
          <leafValues>
            0.15217711565270933 -0.076099906361201383</leafValues></_>
        <_>
          <internalNodes>
            0 -1 787 -0.2302948385477066</internalNodes>
          <leafValues>
            0.29465183590528121 -0.033329556630509398</leafValues></_>
        <_>
          <internalNodes>
            0 -1 788 0.064450114965438843</internalNodes>
          <leafValues>
            -0.044273499783491821 0.23417183271416137</leafValues></_>
        <_>
          <internalNodes>
            0 -1 789 0.021874018013477325</internalNodes>
          <leafValues>
            -0.088029873155984345 0.09917462705836351</leafValues></_>
        <_>
          <internalNodes>
            0 -1 790 -0.023110795766115189</internalNodes>
          <leafValues>
            -0.29743976838757846 0.025794755437388253</leafValues></_>
        <_>
          <internalNodes>
            0 -1 791 0.04435691237449646</internalNodes>
          <leafValues>
            0.030098265789716312 -0.27042911133905861</leafValues></_>
        <_>
          <internalNodes>
            0 -1 792 0.014805488288402557</internalNodes>
          <leafValues>
            0.031269375844347309 -0.24211123611862881</leafValues></_>
        <_>
          <internalNodes>
            0 -1 793 -0.0088955387473106384</internalNodes>
          <leafValues>
            -0.19830637212474916 0.042539895289709327</leafValues></_>
        <_>
          <internalNodes>
            0 -1 794 -0.0049811620265245438</internalNodes>
          <leafValues>
            0.18806556296218466 -0.04268490666030067</leafValues></_>
        <_>
          <internalNodes>
            0 -1 795 -0.03476782888174057</internalNodes>
          <leafValues>
            -0.67033114653442571 0.011472618733856034</leafValues></_>
        <_>
          <internalNodes>
            0 -1 796 0.043343760073184967</internalNodes>
          <leafValues>
            0.020051694717034774 -0.33765690006253424</leafValues></_>
        <_>
          <internalNodes>
            0 -1 797 -0.04924505203962326</internalNodes>
          <leafValues>
            0.14785699523678539 -0.053600990762143419</leafValues></_>
        <_>
          <internalNodes>
            0 -1 798 0.016347318887710571</internalNodes>
          <leafValues>
            -0.064966397538461146 0.13343991771043062</leafValues></_>
        <_>
          <internalNodes>
            0 -1 799 0.099394172430038452</internalNodes>
          <leafValues>
            0.026000190756026977 -0.30915203549949744</leafValues></_>
        <_>
          <internalNodes>
            0 -1 800 0.0040946919471025467</internalNodes>
          <leafValues>
            0.028252671258474492 -0.26006459673047855</leafValues></_>
        <_>
          <internalNodes>
            0 -1 801 0.012382913380861282</internalNodes>
          <leafValues>
            -0.10298376922701867 0.076982620510063784</leafValues></_>
        <_>
          <internalNodes>
            0 -1 802 -0.26116305589675903</internalNodes>
          <leafValues>
            -0.30499002345274984 0.02548125600133801</leafValues></_>
        <_>
          <internalNodes>
            0 -1 803 0.012776359915733337</internalNodes>
          <leafValues>
            0.031860354734373729 -0.22440311112112549</leafValues></_>
        <_>
          <internalNodes>
            0 -1 804 -0.062404587864875793</internalNodes>
          <leafValues>
            0.26253753747375075 -0.030230425723486672</leafValues></_>
        <_>
          <internalNodes>
            0 -1 805 -0.021273884922266006</internalNodes>
          <leafValues>
            -0.39211308992422644 0.018938532654620806</leafValues></_>
        <_>
          <internalNodes>
            0 -1 806 -0.0044421553611755371</internalNodes>
          <leafValues>
            -0.15919627398740788 0.047472821097710172</leafValues></_>
        <_>
          <internalNodes>
            0 -1 807 0.058459281921386719</internalNodes>
          <leafValues>
            -0.041687379244560722 0.16944240714194583</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 -0.033513769507408142</internalNodes>
          <leafValues>
            0.076878957343501406 -0.103715656890195</leafValues></_>
        <_>
          <internalNodes>
            0 -1 809 0.012872498482465744</internalNodes>
          <leafValues>
            -0.035139712838774234 0.19074662652222715</leafValues></_>
        <_>
          <internalNodes>
            0 -1 810 0.10034750401973724</internalNodes>
          <leafValues>
            0.011234657958870327 -0.60904026499149699</leafValues></_>
        <_>
          <internalNodes>
            0 -1 811 -0.021260617300868034</internalNodes>
          <leafValues>
            -0.42268900413846761 0.013234770244572104</leafValues></_>
        <_>
          <internalNodes>
            0 -1 812 -0.010983072221279144</internalNodes>
          <leafValues>
            -0.32756260252508734 0.017961587326252377</leafValues></_>
        <_>
          <internalNodes>
            0 -1 813 -0.0061547160148620605</internalNodes>
          <leafValues>
            0.027164735020214586 -0.22646449726861673</leafValues></_>
        <_>
          <internalNodes>
            0 -1 814 -0.0058809798210859299</internalNodes>
          <leafValues>
            0.20005116499562958 -0.034255833933001738</leafValues></_>
        <_>
          <internalNodes>
            0 -1 815 0.0063786022365093231</internalNodes>
          <leafValues>
            -0.074679971597291867 0.087346541794554478</leafValues></_>
        <_>
          <internalNodes>
            0 -1 816 0.0007558874785900116</internalNodes>
          <leafValues>
            -0.073216703076145029 0.099878334243774528</leafValues></_>
        <_>
          <internalNodes>
            0 -1 817 -0.026067910715937614</internalNodes>
          <leafValues>
            -0.37543989728378141 0.017846729515896706</leafValues></_>
        <_>
          <internalNodes>
            0 -1 818 0.0037603378295898438</internalNodes>
          <leafValues>
            -0.054024107852709349 0.1147543723324516</leafValues></_>
        <_>
          <internalNodes>
            0 -1 819 0.0036702640354633331</internalNodes>
          <leafValues>
            -0.042378954336737863 0.14678305801238778</leafValues></_>
        <_>
          <internalNodes>
            0 -1 820 -0.063160106539726257</internalNodes>
          <leafValues>
            -0.37617408885478054 0.016662614877631737</leafValues></_>
        <_>
          <internalNodes>
            0 -1 821 0.11507243663072586</internalNodes>
          <leafValues>
            0.0066168559811703694 -0.81352641777746049</leafValues></_>
        <_>
          <internalNodes>
            0 -1 822 0.054594818502664566</internalNodes>
          <leafValues>
            0.0093297623918112572 -0.52323633152984861</leafValues></_>
        <_>
          <internalNodes>
            0 -1 823 0.0037403833121061325</internalNodes>
          <leafValues>
            -0.055105808617039585 0.13029937855474286</leafValues></_>
        <_>
          <internalNodes>
            0 -1 824 -0.0061192531138658524</internalNodes>
          <leafValues>
            0.13164303749308262 -0.057890346168291432</leafValues></_>
        <_>
          <internalNodes>
            0 -1 825 0.25979465246200562</internalNodes>
          <leafValues>
            -0.011606818540164524 0.50799409132471762</leafValues></_>
        <_>
          <internalNodes>
            0 -1 826 0.16585060954093933</internalNodes>
          <leafValues>
            0.0096875135003854657 -0.66374102269354407</leafValues></_>
        <_>
          <internalNodes>
            0 -1 827 0.046533785760402679</internalNodes>
          <leafValues>
            0.0071702655591342462 -0.68513414488338764</leafValues></_>
        <_>
          <internalNodes>
            0 -1 828 -0.058941595256328583</internalNodes>
          <leafValues>
            -0.49429474048840683 0.010316895838144472</leafValues></_>
        <_>
          <internalNodes>
            0 -1 829 -0.23023229837417603</internalNodes>
          <leafValues>
            -0.31445341075721306 0.016754651315599431</leafValues></_>
        <_>
          <internalNodes>
            0 -1 830 -0.005445532500743866</internalNodes>
          <leafValues>
            -0.27255665197192125 0.021441288871255283</leafValues></_>
        <_>
          <internalNodes>
            0 -1 831 -0.027100661769509315</internalNodes>
          <leafValues>
            0.18696020638332281 -0.030039786146906441</leafValues></_>
        <_>
          <internalNodes>
            0 -1 832 -0.02072221040725708</internalNodes>
          <leafValues>
            -0.17502044112839513 0.03906000900227509</leafValues></_>
        <_>
          <internalNodes>
            0 -1 833 0.020383790135383606</internalNodes>
          <leafValues>
            0.018638137621181786 -0.31379921360961333</leafValues></_>
        <_>
          <internalNodes>
            0 -1 834 0.1877422034740448</internalNodes>
          <leafValues>
            0.010627042317211418 -0.46983418884975386</leafValues></_>
        <_>
          <internalNodes>
            0 -1 835 0.01023353636264801</internalNodes>
          <leafValues>
            0.019420238845731075 -0.26718152234955483</leafValues></_>
        <_>
          <internalNodes>
            0 -1 836 -0.031413041055202484</internalNodes>
          <leafValues>
            0.22784470947878918 -0.023147648599389406</leafValues></_>
        <_>
          <internalNodes>
            0 -1 837 -0.049121499061584473</internalNodes>
          <leafValues>
            0.11810903016759157 -0.045656898684529282</leafValues></_>
        <_>
          <internalNodes>
            0 -1 838 0.41965794563293457</internalNodes>
          <leafValues>
            0.018026037289658847 -0.31484017230280348</leafValues></_>
        <_>
          <internalNodes>
            0 -1 839 -0.092812143266201019</internalNodes>
          <leafValues>
            0.19884036088332255 -0.027472818968538312</leafValues></_>
        <_>
          <internalNodes>
            0 -1 840 -0.10416749119758606</internalNodes>
          <leafValues>
            0.1050722817706686 -0.055905267670668606</leafValues></_>
        <_>
          <internalNodes>
            0 -1 841 -0.0064978618174791336</internalNodes>
          <leafValues>
            0.12580521566722061 -0.045957506596693794</leafValues></_>
        <_>
          <internalNodes>
            0 -1 842 0.0077844895422458649</internalNodes>
          <leafValues>
            0.0313433463423997 -0.20427457911243901</leafValues></_>
        <_>
          <internalNodes>
            0 -1 843 0.013324834406375885</internalNodes>
          <leafValues>
            -0.062760013799856323 0.090389708059851831</leafValues></_>
        <_>
          <internalNodes>
            0 -1 844 -0.14804127812385559</internalNodes>
          <leafValues>
            0.20375167835481051 -0.032126464442963604</leafValues></_>
        <_>
          <internalNodes>
            0 -1 845 0.0067866034805774689</internalNodes>
          <leafValues>
            -0.051559692153050563 0.11623740604823798</leafValues></_>
        <_>
          <internalNodes>
            0 -1 846 -0.093836471438407898</internalNodes>
          <leafValues>
            0.28936363497597217 -0.022435280041879082</leafValues></_>
        <_>
          <internalNodes>
            0 -1 847 -0.0029677283018827438</internalNodes>
          <leafValues>
            0.10038439240467818 -0.058125229091201693</leafValues></_>
        <_>
          <internalNodes>
            0 -1 848 -0.060304522514343262</internalNodes>
          <leafValues>
            -0.21688678964439187 0.027458239321054102</leafValues></_>
        <_>
          <internalNodes>
            0 -1 849 0.048366528004407883</internalNodes>
          <leafValues>
            0.011949591813365319 -0.43616596428447513</leafValues></_>
        <_>
          <internalNodes>
            0 -1 850 -0.13797907531261444</internalNodes>
          <leafValues>
            -0.55475794702924208 0.0084495738483163184</leafValues></_>
        <_>
          <internalNodes>
            0 -1 851 -0.0060471054166555405</internalNodes>
          <leafValues>
            0.17362193649481636 -0.033210967408544206</leafValues></_>
        <_>
          <internalNodes>
            0 -1 852 0.0040664449334144592</internalNodes>
          <leafValues>
            -0.051663161854710267 0.10656221194049101</leafValues></_>
        <_>
          <internalNodes>
            0 -1 853 -0.0049254614859819412</internalNodes>
          <leafValues>
            0.13229515056171454 -0.040825671932739567</leafValues></_>
        <_>
          <internalNodes>
            0 -1 854 0.014224538579583168</internalNodes>
          <leafValues>
            0.012918305996119485 -0.42270619061297837</leafValues></_>
        <_>
          <internalNodes>
            0 -1 855 -0.049072977155447006</internalNodes>
          <leafValues>
            -0.79159058568160667 0.0059913528207471353</leafValues></_>
        <_>
          <internalNodes>
            0 -1 856 0.014330204576253891</internalNodes>
          <leafValues>
            0.016911594607831745 -0.27426692665216962</leafValues></_>
        <_>
          <internalNodes>
            0 -1 857 -0.067261524498462677</internalNodes>
          <leafValues>
            -0.57891608621220236 0.0078181837543329115</leafValues></_>
        <_>
          <internalNodes>
            0 -1 858 0.037878260016441345</internalNodes>
          <leafValues>
            0.016488899669267781 -0.28360130803107331</leafValues></_>
        <_>
          <internalNodes>
            0 -1 859 0.0015189778059720993</internalNodes>
          <leafValues>
            -0.089907702761956587 0.066863085455531449</leafValues></_>
        <_>
          <internalNodes>
            0 -1 860 0.064840920269489288</internalNodes>
          <leafValues>
            -0.010348886115023751 0.48612758398878475</leafValues></_>
        <_>
          <internalNodes>
            0 -1 861 0.0093206800520420074</internalNodes>
          <leafValues>
            -0.048604373700751699 0.10139633182923238</leafValues></_>
        <_>
          <internalNodes>
            0 -1 862 -0.016567530110478401</internalNodes>
          <leafValues>
            0.20842611399536171 -0.03236026772558747</leafValues></_>
        <_>
          <internalNodes>
            0 -1 863 0.0031572096049785614</internalNodes>
          <leafValues>
            -0.049143110167325449 0.10243063753485068</leafValues></_>
        <_>
          <internalNodes>
            0 -1 864 0.041475966572761536</internalNodes>
          <leafValues>
            -0.05455064419894725 0.092025000746541741</leafValues></_>
        <_>
          <internalNodes>
            0 -1 865 -0.0088408365845680237</internalNodes>
          <leafValues>
            0.10898540344251288 -0.050352357674437215</leafValues></_>
        <_>
          <internalNodes>
            0 -1 866 0.089056238532066345</internalNodes>
          <leafValues>
            -0.087777958860288038 0.061048564818944009</leafValues></_>
        <_>
          <internalNodes>
            0 -1 867 0.17442545294761658</internalNodes>
          <leafValues>
            0.041937662237607296 -0.13296004597975949</leafValues></_>
        <_>
          <internalNodes>
            0 -1 868 -0.0083395875990390778</internalNodes>
          <leafValues>
            -0.14997988726032199 0.033419265196661364</leafValues></_>
        <_>
          <internalNodes>
            0 -1 869 0.03580440953373909</internalNodes>
          <leafValues>
            0.012554622856468047 -0.41064992019276758</leafValues></_>
        <_>
          <internalNodes>
            0 -1 870 -0.0072575286030769348</internalNodes>
          <leafValues>
            -0.18004855726615926 0.027329724565128638</leafValues></_>
        <_>
          <internalNodes>
            0 -1 871 0.017301065847277641</internalNodes>
          <leafValues>
            0.013379266692919679 -0.36258943013572592</leafValues></_>
        <_>
          <internalNodes>
            0 -1 872 -0.18540796637535095</internalNodes>
          <leafValues>
            -0.57641863068666488 0.0078816457320635119</leafValues></_>
        <_>
          <internalNodes>
            0 -1 873 -0.080212101340293884</internalNodes>
          <leafValues>
            -0.36094395769436532 0.012498686110461036</leafValues></_>
        <_>
          <internalNodes>
            0 -1 874 -0.0020075314678251743</internalNodes>
          <leafValues>
            -0.2458024383311686 0.019488909022513285</leafValues></_>
        <_>
          <internalNodes>
            0 -1 875 0.00077841617166996002</internalNodes>
          <leafValues>
            0.016340512333541342 -0.2929874641410441</leafValues></_>
        <_>
          <internalNodes>
            0 -1 876 0.1925835907459259</internalNodes>
          <leafValues>
            0.0079742765576928439 -0.56531785726706318</leafValues></_>
        <_>
          <internalNodes>
            0 -1 877 0.022064387798309326</internalNodes>
          <leafValues>
            -0.024104864062249397 0.20308003227879642</leafValues></_>
        <_>
          <internalNodes>
            0 -1 878 0.18217313289642334</internalNodes>
          <leafValues>
            -0.015029186355532924 0.30281143245285524</leafValues></_>
        <_>
          <internalNodes>
            0 -1 879 -0.26794719696044922</internalNodes>
          <leafValues>
            -0.47547537050975458 0.011737714382185219</leafValues></_>
        <_>
          <internalNodes>
            0 -1 880 -0.063357912003993988</internalNodes>
          <leafValues>
            0.087077806222922369 -0.055560413413505025</leafValues></_>
        <_>
          <internalNodes>
            0 -1 881 0.12576678395271301</internalNodes>
          <leafValues>
            0.016928852961253488 -0.34996388558379926</leafValues></_>
        <_>
          <internalNodes>
            0 -1 882 -0.042141798883676529</internalNodes>
          <leafValues>
            -0.61489319505518436 0.0072271801569317945</leafValues></_>
        <_>
          <internalNodes>
            0 -1 883 -0.001260850578546524</internalNodes>
          <leafValues>
            0.06073906404596599 -0.077411865757216786</leafValues></_>
        <_>
          <internalNodes>
            0 -1 884 0.13521715998649597</internalNodes>
          <leafValues>
            0.0086211249292616112 -0.53967412388801783</leafValues></_>
        <_>
          <internalNodes>
            0 -1 885 0.028784774243831635</internalNodes>
          <leafValues>
            0.012762491771979271 -0.33755544925365666</leafValues></_>
        <_>
          <internalNodes>
            0 -1 886 0.010987356305122375</internalNodes>
          <leafValues>
            -0.041703200515624927 0.11246046181332191</leafValues></_>
        <_>
          <internalNodes>
            0 -1 887 0.0016657300293445587</internalNodes>
          <leafValues>
            -0.040467360268821577 0.11142327307228986</leafValues></_>
        <_>
          <internalNodes>
            0 -1 888 0.27030575275421143</internalNodes>
          <leafValues>
            -0.0077451747416955692 0.60061936445000996</leafValues></_>
        <_>
          <internalNodes>
            0 -1 889 0.047130107879638672</internalNodes>
          <leafValues>
            0.037069693122855178 -0.11911471939111792</leafValues></_>
        <_>
          <internalNodes>
            0 -1 890 -0.043671086430549622</internalNodes>
          <leafValues>
            -0.23900392835736656 0.018789682450226317</leafValues></_>
        <_>
          <internalNodes>
            0 -1 891 -0.64987069368362427</internalNodes>
          <leafValues>
            0.3686360957307831 -0.012384254945952258</leafValues></_>
        <_>
          <internalNodes>
            0 -1 892 1.5465542674064636e-05</internalNodes>
          <leafValues>
            0.083786657969592823 -0.05431433660229093</leafValues></_>
        <_>
          <internalNodes>
            0 -1 893 -0.10202542692422867</internalNodes>
          <leafValues>
            0.11384842181503815 -0.044111490425630381</leafValues></_>
        <_>
          <internalNodes>
            0 -1 894 0.0012637246400117874</internalNodes>
          <leafValues>
            0.065671199313656156 -0.081509973274787456</leafValues></_>
        <_>
          <internalNodes>
            0 -1 895 0.025224626064300537</internalNodes>
          <leafValues>
            -0.044387551067816756 0.11105672081229402</leafValues></_>
        <_>
          <internalNodes>
            0 -1 896 0.05692792683839798</internalNodes>
          <leafValues>
            0.013471309563886938 -0.34159098281108591</leafValues></_>
        <_>
          <internalNodes>
            0 -1 897 0.061151862144470215</internalNodes>
          <leafValues>
            -0.039935850456773836 0.11487423965780597</leafValues></_>
        <_>
          <internalNodes>
            0 -1 898 0.0014791479334235191</internalNodes>
          <leafValues>
            0.023354308643241228 -0.18552121263932336</leafValues></_>
        <_>
          <internalNodes>
            0 -1 899 0.026479490101337433</internalNodes>
          <leafValues>
            0.021099355363101608 -0.20435434433680918</leafValues></_>
        <_>
          <internalNodes>
            0 -1 900 -0.12835264205932617</internalNodes>
          <leafValues>
            -0.24312473427875531 0.018014668683513511</leafValues></_>
        <_>
          <internalNodes>
            0 -1 901 -0.048764713108539581</internalNodes>
          <leafValues>
            0.11328926333976266 -0.041107278114874336</leafValues></_>
        <_>
          <internalNodes>
            0 -1 902 0.016842465847730637</internalNodes>
          <leafValues>
            0.0068512964536384313 -0.66307838868471125</leafValues></_>
        <_>
          <internalNodes>
            0 -1 903 -0.050957240164279938</internalNodes>
          <leafValues>
            -0.38391793604847713 0.010573242550703067</leafValues></_>
        <_>
          <internalNodes>
            0 -1 904 -0.035500817000865936</internalNodes>
          <leafValues>
            -0.37372982960773571 0.011428860137881953</leafValues></_>
        <_>
          <internalNodes>
            0 -1 905 0.038623645901679993</internalNodes>
          <leafValues>
            0.0098910328783679193 -0.39596824889859233</leafValues></_>
        <_>
          <internalNodes>
            0 -1 906 -0.0020318031311035156</internalNodes>
          <leafValues>
            -0.048518307928524511 0.098353434185892749</leafValues></_>
        <_>
          <internalNodes>
            0 -1 907 0.042116276919841766</internalNodes>
          <leafValues>
            0.023816347643888042 -0.18998488659774149</leafValues></_>
        <_>
          <internalNodes>
            0 -1 908 0.02930096909403801</internalNodes>
          <leafValues>
            0.0076703696031311421 -0.52634832926145181</leafValues></_>
        <_>
          <internalNodes>
            0 -1 909 -0.049356512725353241</internalNodes>
          <leafValues>
            -0.54835342005517029 0.0067513433920791894</leafValues></_>
        <_>
          <internalNodes>
            0 -1 910 0.34300196170806885</internalNodes>
          <leafValues>
            -0.024601110051853208 0.18261032857619283</leafValues></_>
        <_>
          <internalNodes>
            0 -1 911 -0.15579989552497864</internalNodes>
          <leafValues>
            -0.59575060569896476 0.0073082035033034207</leafValues></_>
        <_>
          <internalNodes>
            0 -1 912 0.26960733532905579</internalNodes>
          <leafValues>
            -0.00935492980508929 0.49171795017627734</leafValues></_>
        <_>
          <internalNodes>
            0 -1 913 0.24598082900047302</internalNodes>
          <leafValues>
            0.0098652502600907084 -0.45157320970108428</leafValues></_>
        <_>
          <internalNodes>
            0 -1 914 -0.066685646772384644</internalNodes>
          <leafValues>
            -0.38670896387044046 0.01001201059684175</leafValues></_>
        <_>
          <internalNodes>
            0 -1 915 0.0006646355614066124</internalNodes>
          <leafValues>
            -0.059558227441446801 0.069786778507878872</leafValues></_>
        <_>
          <internalNodes>
            0 -1 916 -0.0043858252465724945</internalNodes>
          <leafValues>
            0.12740810251459006 -0.037026490871816524</leafValues></_>
        <_>
          <internalNodes>
            0 -1 917 -0.0074479132890701294</internalNodes>
          <leafValues>
            -0.071288796216961145 0.073874044089951546</leafValues></_>
        <_>
          <internalNodes>
            0 -1 918 -0.0035456623882055283</internalNodes>
          <leafValues>
            0.10547249475517824 -0.042887483968454473</leafValues></_>
        <_>
          <internalNodes>
            0 -1 919 0.0022044889628887177</internalNodes>
          <leafValues>
            -0.043968979682186313 0.09652637188638595</leafValues></_>
        <_>
          <internalNodes>
            0 -1 920 -0.025030210614204407</internalNodes>
          <leafValues>
            0.047108351314587314 -0.085647414159316065</leafValues></_>
        <_>
          <internalNodes>
            0 -1 921 0.10551717877388</internalNodes>
          <leafValues>
            0.0086127822751886282 -0.4705234758749649</leafValues></_>
        <_>
          <internalNodes>
            0 -1 922 0.024776175618171692</internalNodes>
          <leafValues>
            -0.033525299310970869 0.11787873315842667</leafValues></_>
        <_>
          <internalNodes>
            0 -1 923 -0.012052416801452637</internalNodes>
          <leafValues>
            0.10401847976294198 -0.039771873876109358</leafValues></_>
        <_>
          <internalNodes>
            0 -1 924 -0.064059123396873474</internalNodes>
          <leafValues>
            -0.33928985209794316 0.012206315342595546</leafValues></_>
        <_>
          <internalNodes>
            0 -1 925 -0.012598723173141479</internalNodes>
          <leafValues>
            -0.11812724476381638 0.032925878437852087</leafValues></_>
        <_>
          <internalNodes>
            0 -1 926 -0.00085825473070144653</internalNodes>
          <leafValues>
            -0.11426359905402361 0.039337855310750833</leafValues></_>
        <_>
          <internalNodes>
            0 -1 927 -0.13220441341400146</internalNodes>
          <leafValues>
            0.28925375658676405 -0.01509429309941589</leafValues></_>
        <_>
          <internalNodes>
            0 -1 928 0.2656085193157196</internalNodes>
          <leafValues>
            -0.009006212533860785 0.43877765425592352</leafValues></_>
        <_>
          <internalNodes>
            0 -1 929 0.0041259825229644775</internalNodes>
          <leafValues>
            0.020717674268842148 -0.2182571532279354</leafValues></_>
        <_>
          <internalNodes>
            0 -1 930 0.023371770977973938</internalNodes>
          <leafValues>
            0.014577088365530122 -0.29765240029674456</leafValues></_>
        <_>
          <internalNodes>
            0 -1 931 -0.036509368568658829</internalNodes>
          <leafValues>
            -0.50605116181838816 0.0075590951393050996</leafValues></_>
        <_>
          <internalNodes>
            0 -1 932 -0.03450973704457283</internalNodes>
          <leafValues>
            0.69854901670594405 -0.0064573469782672633</leafValues></_>
        <_>
          <internalNodes>
            0 -1 933 -0.015537898056209087</internalNodes>
          <leafValues>
            -0.44801567413610777 0.010018083697163097</leafValues></_>
        <_>
          <internalNodes>
            0 -1 934 -0.12077299505472183</internalNodes>
          <leafValues>
            0.27693550477997364 -0.014833956047150071</leafValues></_>
        <_>
          <internalNodes>
            0 -1 935 0.056379988789558411</internalNodes>
          <leafValues>
            0.020579244345813319 -0.22069839624811735</leafValues></_>
        <_>
          <internalNodes>
            0 -1 936 -0.13070295751094818</internalNodes>
          <leafValues>
            -0.30750315576662934 0.012557552275297645</leafValues></_>
        <_>
          <internalNodes>
            0 -1 937 -0.0040577501058578491</internalNodes>
          <leafValues>
            0.064258487132156025 -0.060781597984011025</leafValues></_>
        <_>
          <internalNodes>
            0 -1 938 0.12191420793533325</internalNodes>
          <leafValues>
            0.0088693638141127372 -0.44373366026661831</leafValues></_>
        <_>
          <internalNodes>
            0 -1 939 -0.14415580034255981</internalNodes>
          <leafValues>
            0.23049016331794456 -0.017680594880058218</leafValues></_>
        <_>
          <internalNodes>
            0 -1 940 -0.17339669167995453</internalNodes>
          <leafValues>
            0.32534726231181482 -0.012021740666122913</leafValues></_>
        <_>
          <internalNodes>
            0 -1 941 0.10821084678173065</internalNodes>
          <leafValues>
            0.0066743106728655915 -0.70500292135506015</leafValues></_>
        <_>
          <internalNodes>
            0 -1 942 -0.0061108339577913284</internalNodes>
          <leafValues>
            0.10226295679261466 -0.041278048160215644</leafValues></_>
        <_>
          <internalNodes>
            0 -1 943 0.0055279992520809174</internalNodes>
          <leafValues>
            -0.048532578914140152 0.10200179161923852</leafValues></_>
        <_>
          <internalNodes>
            0 -1 944 0.11043065786361694</internalNodes>
          <leafValues>
            -0.019731042399170888 0.21819989544456</leafValues></_>
        <_>
          <internalNodes>
            0 -1 945 -0.10917700082063675</internalNodes>
          <leafValues>
            -0.36156199552307938 0.012551260989944368</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          4 3 5 15 -1.</_>
        <_>
          4 8 5 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 5 15 -1.</_>
        <_>
          4 8 5 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 8 14 -1.</_>
        <_>
          5 6 4 7 2.</_>
        <_>
          9 13 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 10 -1.</_>
        <_>
          5 5 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 6 11 -1.</_>
        <_>
          11 2 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 8 10 -1.</_>
        <_>
          5 2 4 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 10 6 -1.</_>
        <_>
          6 14 5 3 2.</_>
        <_>
          11 17 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 15 6 -1.</_>
        <_>
          0 14 15 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 4 12 -1.</_>
        <_>
          13 4 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 6 10 -1.</_>
        <_>
          3 13 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 8 12 -1.</_>
        <_>
          2 6 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 9 9 -1.</_>
        <_>
          5 4 3 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 12 6 -1.</_>
        <_>
          5 15 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 6 -1.</_>
        <_>
          12 4 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 9 -1.</_>
        <_>
          12 4 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 6 12 -1.</_>
        <_>
          13 2 3 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 15 18 -1.</_>
        <_>
          0 9 15 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 4 -1.</_>
        <_>
          5 16 2 2 2.</_>
        <_>
          7 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 3 9 -1.</_>
        <_>
          11 5 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 12 -1.</_>
        <_>
          3 11 2 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 2 6 -1.</_>
        <_>
          8 6 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 1 -1.</_>
        <_>
          13 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 3 9 -1.</_>
        <_>
          8 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 4 9 -1.</_>
        <_>
          5 14 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 12 7 -1.</_>
        <_>
          4 5 4 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 9 12 -1.</_>
        <_>
          0 6 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 8 -1.</_>
        <_>
          12 6 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 8 12 -1.</_>
        <_>
          6 7 4 6 2.</_>
        <_>
          10 13 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 4 9 -1.</_>
        <_>
          13 6 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 6 9 -1.</_>
        <_>
          11 3 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 5 4 -1.</_>
        <_>
          7 2 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 9 6 -1.</_>
        <_>
          4 15 3 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 6 2 -1.</_>
        <_>
          5 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 3 -1.</_>
        <_>
          5 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 2 4 -1.</_>
        <_>
          8 14 1 2 2.</_>
        <_>
          9 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 12 3 -1.</_>
        <_>
          6 12 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 4 4 -1.</_>
        <_>
          12 10 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 2 4 -1.</_>
        <_>
          8 14 1 2 2.</_>
        <_>
          9 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 3 -1.</_>
        <_>
          5 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 3 6 -1.</_>
        <_>
          0 14 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 15 10 -1.</_>
        <_>
          1 13 15 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 15 18 -1.</_>
        <_>
          1 10 15 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 8 -1.</_>
        <_>
          12 3 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 8 8 -1.</_>
        <_>
          5 9 4 4 2.</_>
        <_>
          9 13 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 10 6 -1.</_>
        <_>
          4 13 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 12 10 -1.</_>
        <_>
          3 0 6 5 2.</_>
        <_>
          9 5 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 3 3 -1.</_>
        <_>
          4 16 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 7 -1.</_>
        <_>
          12 4 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 6 6 -1.</_>
        <_>
          7 11 3 3 2.</_>
        <_>
          10 14 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 11 6 -1.</_>
        <_>
          3 3 11 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 4 9 -1.</_>
        <_>
          13 6 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 3 7 -1.</_>
        <_>
          13 6 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 14 -1.</_>
        <_>
          0 7 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 8 5 -1.</_>
        <_>
          4 6 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 3 -1.</_>
        <_>
          12 10 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 9 -1.</_>
        <_>
          7 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 1 10 -1.</_>
        <_>
          0 14 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 8 3 -1.</_>
        <_>
          1 17 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 3 6 -1.</_>
        <_>
          6 16 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 6 5 -1.</_>
        <_>
          12 9 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 2 9 -1.</_>
        <_>
          1 13 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 2 6 -1.</_>
        <_>
          4 12 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 1 6 -1.</_>
        <_>
          9 9 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 8 16 -1.</_>
        <_>
          7 8 8 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 7 4 -1.</_>
        <_>
          9 14 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 12 6 -1.</_>
        <_>
          7 10 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 5 -1.</_>
        <_>
          14 4 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 8 8 -1.</_>
        <_>
          5 8 4 4 2.</_>
        <_>
          9 12 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 3 6 -1.</_>
        <_>
          6 16 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 3 3 -1.</_>
        <_>
          7 2 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 5 -1.</_>
        <_>
          14 4 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 6 12 -1.</_>
        <_>
          6 8 3 6 2.</_>
        <_>
          9 14 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 2 6 -1.</_>
        <_>
          6 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 10 12 -1.</_>
        <_>
          0 6 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 6 1 -1.</_>
        <_>
          4 10 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 9 -1.</_>
        <_>
          11 4 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 4 6 -1.</_>
        <_>
          13 5 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 15 8 -1.</_>
        <_>
          0 14 15 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 8 4 -1.</_>
        <_>
          5 3 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 8 8 -1.</_>
        <_>
          6 9 4 4 2.</_>
        <_>
          10 13 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 6 6 -1.</_>
        <_>
          7 12 3 3 2.</_>
        <_>
          10 15 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 9 -1.</_>
        <_>
          7 9 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 6 -1.</_>
        <_>
          0 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 12 4 -1.</_>
        <_>
          3 16 6 2 2.</_>
        <_>
          9 18 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 4 2 -1.</_>
        <_>
          3 11 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 6 -1.</_>
        <_>
          0 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 1 3 -1.</_>
        <_>
          7 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 6 18 -1.</_>
        <_>
          1 2 3 9 2.</_>
        <_>
          4 11 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 6 -1.</_>
        <_>
          12 8 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 6 2 -1.</_>
        <_>
          12 12 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 14 8 -1.</_>
        <_>
          9 6 7 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 3 11 -1.</_>
        <_>
          13 1 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 4 4 -1.</_>
        <_>
          7 14 2 2 2.</_>
        <_>
          9 16 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 4 6 -1.</_>
        <_>
          9 11 2 3 2.</_>
        <_>
          11 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 3 9 -1.</_>
        <_>
          12 2 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 10 13 -1.</_>
        <_>
          5 0 5 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 1 3 -1.</_>
        <_>
          7 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 18 -1.</_>
        <_>
          0 9 14 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 8 3 -1.</_>
        <_>
          5 1 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 1 12 -1.</_>
        <_>
          5 6 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 19 4 1 -1.</_>
        <_>
          3 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 19 4 1 -1.</_>
        <_>
          3 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 3 12 -1.</_>
        <_>
          1 11 1 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 3 -1.</_>
        <_>
          5 1 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 17 5 3 -1.</_>
        <_>
          11 18 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 6 3 -1.</_>
        <_>
          4 16 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 3 3 -1.</_>
        <_>
          4 18 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 7 12 -1.</_>
        <_>
          9 7 7 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 8 10 -1.</_>
        <_>
          4 7 4 5 2.</_>
        <_>
          8 12 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 17 5 3 -1.</_>
        <_>
          11 18 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 12 3 -1.</_>
        <_>
          2 15 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 6 10 -1.</_>
        <_>
          6 8 3 5 2.</_>
        <_>
          9 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 9 4 -1.</_>
        <_>
          4 17 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 12 -1.</_>
        <_>
          2 0 7 6 2.</_>
        <_>
          9 6 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 3 3 -1.</_>
        <_>
          13 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 10 -1.</_>
        <_>
          13 3 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 1 2 -1.</_>
        <_>
          5 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 3 6 -1.</_>
        <_>
          8 6 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 15 14 -1.</_>
        <_>
          1 7 15 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 2 6 -1.</_>
        <_>
          8 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 8 1 -1.</_>
        <_>
          4 12 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 10 18 -1.</_>
        <_>
          0 2 5 9 2.</_>
        <_>
          5 11 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 4 10 -1.</_>
        <_>
          12 5 2 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 3 10 -1.</_>
        <_>
          0 15 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 6 -1.</_>
        <_>
          11 10 1 3 2.</_>
        <_>
          12 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 4 4 -1.</_>
        <_>
          5 15 2 2 2.</_>
        <_>
          7 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 9 6 -1.</_>
        <_>
          4 3 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 3 6 -1.</_>
        <_>
          6 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 3 2 -1.</_>
        <_>
          9 2 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 9 4 -1.</_>
        <_>
          7 12 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 15 -1.</_>
        <_>
          11 0 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 4 -1.</_>
        <_>
          10 11 1 2 2.</_>
        <_>
          11 13 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 3 -1.</_>
        <_>
          14 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 3 15 -1.</_>
        <_>
          6 5 1 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 6 -1.</_>
        <_>
          0 13 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 6 -1.</_>
        <_>
          0 13 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 9 9 -1.</_>
        <_>
          3 14 3 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 2 1 -1.</_>
        <_>
          3 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 2 6 -1.</_>
        <_>
          1 13 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 5 6 -1.</_>
        <_>
          7 2 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 3 -1.</_>
        <_>
          9 15 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 4 10 -1.</_>
        <_>
          8 9 2 5 2.</_>
        <_>
          10 14 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 4 6 -1.</_>
        <_>
          7 12 2 3 2.</_>
        <_>
          9 15 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 3 6 -1.</_>
        <_>
          1 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 12 12 -1.</_>
        <_>
          0 9 12 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 4 3 -1.</_>
        <_>
          3 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 18 8 2 -1.</_>
        <_>
          2 19 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 5 9 -1.</_>
        <_>
          11 13 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 5 3 -1.</_>
        <_>
          11 14 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 14 2 -1.</_>
        <_>
          2 17 7 1 2.</_>
        <_>
          9 18 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 6 2 -1.</_>
        <_>
          8 18 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 3 8 -1.</_>
        <_>
          0 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 5 3 -1.</_>
        <_>
          10 9 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 14 10 -1.</_>
        <_>
          7 9 7 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 19 -1.</_>
        <_>
          9 0 7 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 14 4 -1.</_>
        <_>
          1 8 7 2 2.</_>
        <_>
          8 10 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 4 12 -1.</_>
        <_>
          14 1 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 6 -1.</_>
        <_>
          12 8 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 3 3 -1.</_>
        <_>
          5 5 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 11 12 -1.</_>
        <_>
          1 14 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 6 9 -1.</_>
        <_>
          4 12 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 4 4 -1.</_>
        <_>
          5 15 2 2 2.</_>
        <_>
          7 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 4 3 -1.</_>
        <_>
          5 1 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 9 6 -1.</_>
        <_>
          4 3 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 2 2 -1.</_>
        <_>
          9 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 6 3 -1.</_>
        <_>
          2 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 10 10 -1.</_>
        <_>
          4 8 5 5 2.</_>
        <_>
          9 13 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 2 7 -1.</_>
        <_>
          12 7 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 11 8 -1.</_>
        <_>
          3 13 11 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 2 4 -1.</_>
        <_>
          6 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 4 -1.</_>
        <_>
          8 13 2 2 2.</_>
        <_>
          10 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 7 10 -1.</_>
        <_>
          2 5 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 4 6 -1.</_>
        <_>
          13 9 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 6 4 -1.</_>
        <_>
          11 6 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 10 5 -1.</_>
        <_>
          5 7 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 9 -1.</_>
        <_>
          7 14 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 10 4 -1.</_>
        <_>
          1 0 5 2 2.</_>
        <_>
          6 2 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 2 3 -1.</_>
        <_>
          5 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 3 6 -1.</_>
        <_>
          5 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 11 18 -1.</_>
        <_>
          1 9 11 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 1 9 -1.</_>
        <_>
          0 11 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 14 9 -1.</_>
        <_>
          9 4 7 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 6 -1.</_>
        <_>
          12 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 3 4 -1.</_>
        <_>
          12 7 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 8 -1.</_>
        <_>
          13 5 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 15 3 -1.</_>
        <_>
          0 16 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 10 2 -1.</_>
        <_>
          7 12 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 9 9 -1.</_>
        <_>
          4 14 3 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 8 3 -1.</_>
        <_>
          6 17 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 3 -1.</_>
        <_>
          8 2 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 2 3 -1.</_>
        <_>
          9 2 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 6 3 -1.</_>
        <_>
          2 12 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 4 3 -1.</_>
        <_>
          11 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 4 4 -1.</_>
        <_>
          0 15 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 3 -1.</_>
        <_>
          0 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 6 -1.</_>
        <_>
          7 0 1 3 2.</_>
        <_>
          8 3 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 2 3 -1.</_>
        <_>
          9 2 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 7 6 -1.</_>
        <_>
          7 6 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 3 4 -1.</_>
        <_>
          7 17 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 6 4 -1.</_>
        <_>
          11 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 2 6 -1.</_>
        <_>
          10 10 1 3 2.</_>
        <_>
          11 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 2 6 -1.</_>
        <_>
          6 15 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 6 2 -1.</_>
        <_>
          4 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 3 6 -1.</_>
        <_>
          1 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 4 9 -1.</_>
        <_>
          5 12 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 10 14 -1.</_>
        <_>
          5 1 5 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 6 3 -1.</_>
        <_>
          6 3 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 3 6 -1.</_>
        <_>
          12 11 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 2 6 -1.</_>
        <_>
          10 10 1 3 2.</_>
        <_>
          11 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 3 15 -1.</_>
        <_>
          13 5 1 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 7 3 -1.</_>
        <_>
          9 12 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 6 3 -1.</_>
        <_>
          3 10 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 2 6 -1.</_>
        <_>
          2 12 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 9 6 -1.</_>
        <_>
          3 16 3 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 4 3 -1.</_>
        <_>
          11 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 3 3 -1.</_>
        <_>
          4 14 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 3 13 -1.</_>
        <_>
          2 4 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 6 12 -1.</_>
        <_>
          7 9 2 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 3 -1.</_>
        <_>
          5 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 3 -1.</_>
        <_>
          5 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 3 9 -1.</_>
        <_>
          14 2 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 3 9 -1.</_>
        <_>
          14 2 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 3 3 -1.</_>
        <_>
          0 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 3 3 -1.</_>
        <_>
          0 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 6 3 -1.</_>
        <_>
          6 3 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 6 6 -1.</_>
        <_>
          4 11 3 3 2.</_>
        <_>
          7 14 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 3 3 -1.</_>
        <_>
          4 14 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 4 -1.</_>
        <_>
          8 13 2 2 2.</_>
        <_>
          10 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 14 11 -1.</_>
        <_>
          9 6 7 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 7 18 -1.</_>
        <_>
          7 9 7 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 10 16 -1.</_>
        <_>
          1 0 5 8 2.</_>
        <_>
          6 8 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 14 3 -1.</_>
        <_>
          1 15 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 8 2 -1.</_>
        <_>
          5 15 4 1 2.</_>
        <_>
          9 16 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 8 12 -1.</_>
        <_>
          3 14 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 9 3 -1.</_>
        <_>
          0 15 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 4 5 -1.</_>
        <_>
          10 0 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 8 6 -1.</_>
        <_>
          5 11 4 3 2.</_>
        <_>
          9 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 12 9 -1.</_>
        <_>
          5 13 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 15 -1.</_>
        <_>
          4 5 4 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 5 6 -1.</_>
        <_>
          7 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 4 4 -1.</_>
        <_>
          13 9 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 8 -1.</_>
        <_>
          11 5 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 6 4 -1.</_>
        <_>
          1 16 3 2 2.</_>
        <_>
          4 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 3 6 -1.</_>
        <_>
          1 15 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 12 -1.</_>
        <_>
          2 0 7 6 2.</_>
        <_>
          9 6 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 14 10 -1.</_>
        <_>
          7 9 7 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 9 9 -1.</_>
        <_>
          6 1 3 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 14 1 -1.</_>
        <_>
          7 13 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 9 -1.</_>
        <_>
          8 3 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 3 -1.</_>
        <_>
          7 1 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 2 6 -1.</_>
        <_>
          9 13 1 3 2.</_>
        <_>
          10 16 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 15 12 -1.</_>
        <_>
          1 13 15 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 4 6 -1.</_>
        <_>
          9 10 2 3 2.</_>
        <_>
          11 13 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 2 -1.</_>
        <_>
          12 10 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 3 6 -1.</_>
        <_>
          0 14 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 9 3 -1.</_>
        <_>
          1 16 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 3 9 -1.</_>
        <_>
          8 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 2 1 -1.</_>
        <_>
          1 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 3 -1.</_>
        <_>
          8 2 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 8 7 -1.</_>
        <_>
          4 6 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 9 15 -1.</_>
        <_>
          0 8 9 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 1 3 -1.</_>
        <_>
          0 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 3 -1.</_>
        <_>
          8 2 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 1 3 -1.</_>
        <_>
          0 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 4 8 -1.</_>
        <_>
          10 10 2 4 2.</_>
        <_>
          12 14 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 8 8 -1.</_>
        <_>
          7 12 4 4 2.</_>
        <_>
          11 16 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 12 2 -1.</_>
        <_>
          6 18 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 4 9 -1.</_>
        <_>
          14 7 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 3 3 -1.</_>
        <_>
          14 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 3 3 -1.</_>
        <_>
          12 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 3 6 -1.</_>
        <_>
          4 12 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 4 14 -1.</_>
        <_>
          11 4 2 7 2.</_>
        <_>
          13 11 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 12 6 -1.</_>
        <_>
          7 15 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 3 -1.</_>
        <_>
          7 1 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 6 3 -1.</_>
        <_>
          6 14 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 10 3 -1.</_>
        <_>
          0 18 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 9 12 -1.</_>
        <_>
          4 12 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 6 5 -1.</_>
        <_>
          5 10 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 6 10 -1.</_>
        <_>
          10 3 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 10 2 -1.</_>
        <_>
          3 18 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 3 3 -1.</_>
        <_>
          14 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 1 -1.</_>
        <_>
          8 0 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 7 18 -1.</_>
        <_>
          5 9 7 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 3 9 -1.</_>
        <_>
          1 13 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 10 2 -1.</_>
        <_>
          1 15 5 1 2.</_>
        <_>
          6 16 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 6 2 -1.</_>
        <_>
          4 15 3 1 2.</_>
        <_>
          7 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 2 1 -1.</_>
        <_>
          1 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 1 3 -1.</_>
        <_>
          3 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 4 -1.</_>
        <_>
          10 0 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 7 4 -1.</_>
        <_>
          8 18 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 5 3 -1.</_>
        <_>
          11 10 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 2 -1.</_>
        <_>
          7 0 1 1 2.</_>
        <_>
          8 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 15 12 -1.</_>
        <_>
          0 13 15 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 2 -1.</_>
        <_>
          7 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 12 8 -1.</_>
        <_>
          6 10 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 18 6 2 -1.</_>
        <_>
          7 19 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 2 16 -1.</_>
        <_>
          3 0 1 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 6 10 -1.</_>
        <_>
          7 5 3 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 17 -1.</_>
        <_>
          12 3 2 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 10 10 -1.</_>
        <_>
          0 7 10 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 7 9 -1.</_>
        <_>
          5 3 7 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 3 9 -1.</_>
        <_>
          0 11 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 5 9 -1.</_>
        <_>
          5 11 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 6 9 -1.</_>
        <_>
          3 10 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 3 6 -1.</_>
        <_>
          0 14 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 5 3 -1.</_>
        <_>
          11 10 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 3 6 -1.</_>
        <_>
          5 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 9 3 -1.</_>
        <_>
          3 17 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 6 4 -1.</_>
        <_>
          3 14 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 4 1 -1.</_>
        <_>
          2 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 3 4 -1.</_>
        <_>
          5 14 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 2 -1.</_>
        <_>
          7 0 1 1 2.</_>
        <_>
          8 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 3 3 -1.</_>
        <_>
          6 5 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 10 -1.</_>
        <_>
          12 4 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 4 6 -1.</_>
        <_>
          9 10 2 3 2.</_>
        <_>
          11 13 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 18 4 2 -1.</_>
        <_>
          9 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 8 4 -1.</_>
        <_>
          5 16 4 2 2.</_>
        <_>
          9 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 2 12 -1.</_>
        <_>
          12 7 1 6 2.</_>
        <_>
          13 13 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 5 3 -1.</_>
        <_>
          10 13 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 8 14 -1.</_>
        <_>
          3 13 8 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 2 2 -1.</_>
        <_>
          10 1 1 1 2.</_>
        <_>
          11 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 2 2 -1.</_>
        <_>
          10 1 1 1 2.</_>
        <_>
          11 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 7 3 -1.</_>
        <_>
          5 17 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 5 3 -1.</_>
        <_>
          11 14 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 5 3 -1.</_>
        <_>
          11 5 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 12 2 -1.</_>
        <_>
          6 18 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 6 6 -1.</_>
        <_>
          4 17 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 14 -1.</_>
        <_>
          6 6 3 7 2.</_>
        <_>
          9 13 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 5 -1.</_>
        <_>
          13 5 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 6 6 -1.</_>
        <_>
          7 11 3 3 2.</_>
        <_>
          10 14 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 4 6 -1.</_>
        <_>
          9 11 2 3 2.</_>
        <_>
          11 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 10 14 -1.</_>
        <_>
          0 7 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 5 -1.</_>
        <_>
          13 5 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 2 -1.</_>
        <_>
          4 9 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 2 3 -1.</_>
        <_>
          6 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 2 2 -1.</_>
        <_>
          7 16 1 1 2.</_>
        <_>
          8 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 3 6 -1.</_>
        <_>
          11 6 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 5 6 -1.</_>
        <_>
          8 9 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 6 10 -1.</_>
        <_>
          0 15 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 4 2 -1.</_>
        <_>
          8 2 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 6 3 -1.</_>
        <_>
          4 15 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 7 -1.</_>
        <_>
          11 4 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 2 6 -1.</_>
        <_>
          13 9 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 3 6 -1.</_>
        <_>
          6 16 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 9 3 -1.</_>
        <_>
          5 5 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 12 6 -1.</_>
        <_>
          6 15 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 4 3 -1.</_>
        <_>
          0 10 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 9 6 -1.</_>
        <_>
          3 15 3 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 3 3 -1.</_>
        <_>
          6 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 11 3 -1.</_>
        <_>
          5 15 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 3 6 -1.</_>
        <_>
          12 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 10 2 -1.</_>
        <_>
          2 9 5 1 2.</_>
        <_>
          7 10 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 8 -1.</_>
        <_>
          0 15 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 4 3 -1.</_>
        <_>
          6 4 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 3 -1.</_>
        <_>
          11 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 12 2 -1.</_>
        <_>
          3 16 6 1 2.</_>
        <_>
          9 17 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 4 6 -1.</_>
        <_>
          10 11 2 3 2.</_>
        <_>
          12 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 6 -1.</_>
        <_>
          7 3 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 12 3 -1.</_>
        <_>
          8 4 4 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 3 9 -1.</_>
        <_>
          10 6 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 6 9 -1.</_>
        <_>
          2 10 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 12 3 -1.</_>
        <_>
          1 15 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 2 3 -1.</_>
        <_>
          6 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 1 8 -1.</_>
        <_>
          7 12 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 8 2 -1.</_>
        <_>
          4 12 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 2 2 -1.</_>
        <_>
          1 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 2 4 -1.</_>
        <_>
          5 2 1 2 2.</_>
        <_>
          6 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 2 4 -1.</_>
        <_>
          5 2 1 2 2.</_>
        <_>
          6 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 3 1 -1.</_>
        <_>
          1 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 12 -1.</_>
        <_>
          11 5 2 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 3 -1.</_>
        <_>
          12 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 10 10 -1.</_>
        <_>
          3 8 5 5 2.</_>
        <_>
          8 13 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 3 5 -1.</_>
        <_>
          8 11 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 1 18 -1.</_>
        <_>
          8 9 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 12 5 -1.</_>
        <_>
          7 0 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 6 2 -1.</_>
        <_>
          10 14 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 10 14 -1.</_>
        <_>
          4 13 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 2 2 -1.</_>
        <_>
          8 1 1 1 2.</_>
        <_>
          9 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 12 8 -1.</_>
        <_>
          9 12 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 10 7 -1.</_>
        <_>
          6 10 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 2 3 -1.</_>
        <_>
          11 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 4 -1.</_>
        <_>
          9 12 1 2 2.</_>
        <_>
          10 14 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 6 6 -1.</_>
        <_>
          9 13 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 10 13 -1.</_>
        <_>
          7 2 5 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 14 6 -1.</_>
        <_>
          9 6 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 14 17 -1.</_>
        <_>
          9 2 7 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 2 3 -1.</_>
        <_>
          11 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 3 3 -1.</_>
        <_>
          3 13 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 3 1 -1.</_>
        <_>
          1 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 9 9 -1.</_>
        <_>
          3 11 3 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 6 9 -1.</_>
        <_>
          4 13 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 10 3 -1.</_>
        <_>
          0 18 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 17 3 3 -1.</_>
        <_>
          12 18 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 3 3 -1.</_>
        <_>
          5 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 17 3 3 -1.</_>
        <_>
          12 18 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 4 12 -1.</_>
        <_>
          0 12 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 6 1 -1.</_>
        <_>
          3 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 9 5 -1.</_>
        <_>
          6 0 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 3 4 -1.</_>
        <_>
          3 4 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 1 -1.</_>
        <_>
          7 8 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 3 2 -1.</_>
        <_>
          14 3 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 2 2 -1.</_>
        <_>
          5 16 1 1 2.</_>
        <_>
          6 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 10 -1.</_>
        <_>
          12 4 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 2 16 -1.</_>
        <_>
          15 1 1 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 6 9 -1.</_>
        <_>
          6 9 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 7 9 -1.</_>
        <_>
          4 12 7 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 4 8 -1.</_>
        <_>
          3 3 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 6 4 -1.</_>
        <_>
          4 4 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 3 3 -1.</_>
        <_>
          5 15 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 5 -1.</_>
        <_>
          7 0 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 4 3 -1.</_>
        <_>
          11 0 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 1 6 -1.</_>
        <_>
          15 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 4 6 -1.</_>
        <_>
          7 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 2 2 -1.</_>
        <_>
          0 12 1 1 2.</_>
        <_>
          1 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 12 6 -1.</_>
        <_>
          6 15 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 3 6 -1.</_>
        <_>
          6 16 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 14 3 -1.</_>
        <_>
          1 16 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 11 6 -1.</_>
        <_>
          4 15 11 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 2 2 -1.</_>
        <_>
          7 16 1 1 2.</_>
        <_>
          8 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 12 4 -1.</_>
        <_>
          6 16 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 3 17 -1.</_>
        <_>
          3 3 1 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 3 -1.</_>
        <_>
          11 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 12 -1.</_>
        <_>
          2 0 7 6 2.</_>
        <_>
          9 6 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 3 3 -1.</_>
        <_>
          10 2 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 4 15 -1.</_>
        <_>
          10 9 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 14 2 -1.</_>
        <_>
          0 14 7 1 2.</_>
        <_>
          7 15 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 3 4 -1.</_>
        <_>
          7 13 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 3 4 -1.</_>
        <_>
          7 13 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 1 -1.</_>
        <_>
          6 0 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 3 10 -1.</_>
        <_>
          14 3 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 3 5 -1.</_>
        <_>
          3 13 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 14 -1.</_>
        <_>
          6 6 3 7 2.</_>
        <_>
          9 13 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 14 -1.</_>
        <_>
          6 6 3 7 2.</_>
        <_>
          9 13 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 6 6 -1.</_>
        <_>
          2 13 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 4 -1.</_>
        <_>
          7 0 1 2 2.</_>
        <_>
          8 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 4 -1.</_>
        <_>
          7 0 1 2 2.</_>
        <_>
          8 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 10 3 -1.</_>
        <_>
          10 14 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 9 12 -1.</_>
        <_>
          6 8 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 4 -1.</_>
        <_>
          8 13 2 2 2.</_>
        <_>
          10 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 8 2 -1.</_>
        <_>
          4 14 4 1 2.</_>
        <_>
          8 15 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 9 12 -1.</_>
        <_>
          0 6 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 3 9 -1.</_>
        <_>
          13 2 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 5 -1.</_>
        <_>
          12 5 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 8 -1.</_>
        <_>
          11 5 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 14 8 -1.</_>
        <_>
          2 13 14 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 5 6 -1.</_>
        <_>
          6 3 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 6 8 -1.</_>
        <_>
          6 10 3 4 2.</_>
        <_>
          9 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 2 6 -1.</_>
        <_>
          0 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 2 6 -1.</_>
        <_>
          0 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 14 17 -1.</_>
        <_>
          9 3 7 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 3 4 -1.</_>
        <_>
          6 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 3 6 -1.</_>
        <_>
          8 15 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 10 2 -1.</_>
        <_>
          2 8 5 1 2.</_>
        <_>
          7 9 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 2 2 -1.</_>
        <_>
          5 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 6 3 -1.</_>
        <_>
          5 5 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 2 2 -1.</_>
        <_>
          2 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 2 2 -1.</_>
        <_>
          2 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 5 10 -1.</_>
        <_>
          0 15 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 4 -1.</_>
        <_>
          12 8 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 8 -1.</_>
        <_>
          12 3 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 8 2 -1.</_>
        <_>
          5 16 4 1 2.</_>
        <_>
          9 17 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 8 2 -1.</_>
        <_>
          5 16 4 1 2.</_>
        <_>
          9 17 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 5 3 -1.</_>
        <_>
          6 1 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 8 8 -1.</_>
        <_>
          5 8 4 4 2.</_>
        <_>
          9 12 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 6 6 -1.</_>
        <_>
          6 16 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 12 3 -1.</_>
        <_>
          8 3 4 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 18 7 2 -1.</_>
        <_>
          4 19 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 11 4 -1.</_>
        <_>
          1 18 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 3 12 -1.</_>
        <_>
          11 2 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 8 5 -1.</_>
        <_>
          4 7 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 2 9 -1.</_>
        <_>
          0 13 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 1 3 -1.</_>
        <_>
          1 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 4 -1.</_>
        <_>
          8 13 2 2 2.</_>
        <_>
          10 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 6 6 -1.</_>
        <_>
          10 13 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 11 3 -1.</_>
        <_>
          5 14 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 4 8 -1.</_>
        <_>
          8 0 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 2 4 -1.</_>
        <_>
          11 1 1 2 2.</_>
        <_>
          12 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 9 2 -1.</_>
        <_>
          3 4 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 6 3 -1.</_>
        <_>
          3 15 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 6 2 -1.</_>
        <_>
          4 10 3 1 2.</_>
        <_>
          7 11 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 3 2 -1.</_>
        <_>
          5 5 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 9 5 -1.</_>
        <_>
          8 0 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 15 1 4 -1.</_>
        <_>
          12 17 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 2 6 -1.</_>
        <_>
          11 9 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 3 2 -1.</_>
        <_>
          5 5 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 1 3 -1.</_>
        <_>
          1 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 12 9 -1.</_>
        <_>
          6 9 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 12 1 -1.</_>
        <_>
          6 13 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 4 3 -1.</_>
        <_>
          11 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 5 3 -1.</_>
        <_>
          6 1 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 12 2 -1.</_>
        <_>
          8 0 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 12 14 -1.</_>
        <_>
          4 13 12 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 2 14 -1.</_>
        <_>
          2 3 1 7 2.</_>
        <_>
          3 10 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 6 9 -1.</_>
        <_>
          3 13 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 10 3 -1.</_>
        <_>
          3 18 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 12 6 -1.</_>
        <_>
          8 14 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 12 2 -1.</_>
        <_>
          6 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 10 14 -1.</_>
        <_>
          6 8 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 6 10 -1.</_>
        <_>
          9 8 3 5 2.</_>
        <_>
          12 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 3 12 -1.</_>
        <_>
          13 1 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 11 3 -1.</_>
        <_>
          1 17 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 6 1 -1.</_>
        <_>
          4 14 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 6 3 -1.</_>
        <_>
          6 17 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 9 3 -1.</_>
        <_>
          3 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 6 2 -1.</_>
        <_>
          1 15 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 3 2 -1.</_>
        <_>
          2 12 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 3 8 -1.</_>
        <_>
          10 4 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 3 2 -1.</_>
        <_>
          6 13 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 2 2 -1.</_>
        <_>
          1 0 1 1 2.</_>
        <_>
          2 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 1 3 -1.</_>
        <_>
          2 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 2 2 -1.</_>
        <_>
          2 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 3 3 -1.</_>
        <_>
          1 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 6 3 -1.</_>
        <_>
          6 13 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 12 2 -1.</_>
        <_>
          7 0 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 4 19 -1.</_>
        <_>
          9 1 2 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 9 6 -1.</_>
        <_>
          4 16 3 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 3 4 -1.</_>
        <_>
          7 3 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 3 14 -1.</_>
        <_>
          8 9 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 9 -1.</_>
        <_>
          13 8 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 12 6 -1.</_>
        <_>
          6 11 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 2 9 -1.</_>
        <_>
          3 4 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 1 12 -1.</_>
        <_>
          7 11 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 6 3 -1.</_>
        <_>
          3 11 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 2 8 -1.</_>
        <_>
          13 6 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 10 6 -1.</_>
        <_>
          3 11 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 4 3 -1.</_>
        <_>
          11 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 5 16 -1.</_>
        <_>
          0 8 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 6 3 -1.</_>
        <_>
          5 8 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 4 18 -1.</_>
        <_>
          0 9 4 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 8 8 -1.</_>
        <_>
          6 2 4 4 2.</_>
        <_>
          10 6 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 6 7 -1.</_>
        <_>
          10 13 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 15 -1.</_>
        <_>
          10 8 6 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 3 3 -1.</_>
        <_>
          4 17 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 6 9 -1.</_>
        <_>
          2 10 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 6 9 -1.</_>
        <_>
          2 10 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 10 4 -1.</_>
        <_>
          5 16 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 1 8 -1.</_>
        <_>
          2 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 2 6 -1.</_>
        <_>
          6 15 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 3 4 -1.</_>
        <_>
          7 13 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 3 10 -1.</_>
        <_>
          8 9 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 4 3 -1.</_>
        <_>
          11 10 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 2 16 -1.</_>
        <_>
          8 1 1 8 2.</_>
        <_>
          9 9 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 6 -1.</_>
        <_>
          7 9 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 10 14 -1.</_>
        <_>
          0 13 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 12 -1.</_>
        <_>
          7 7 3 6 2.</_>
        <_>
          10 13 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 6 9 -1.</_>
        <_>
          6 9 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 2 2 -1.</_>
        <_>
          1 0 1 1 2.</_>
        <_>
          2 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 3 3 -1.</_>
        <_>
          9 16 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 1 6 -1.</_>
        <_>
          9 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 12 3 -1.</_>
        <_>
          3 15 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 11 6 -1.</_>
        <_>
          5 16 11 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 6 6 -1.</_>
        <_>
          9 14 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 7 2 -1.</_>
        <_>
          1 1 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 14 10 -1.</_>
        <_>
          9 10 7 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 12 9 -1.</_>
        <_>
          5 12 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 14 2 -1.</_>
        <_>
          1 11 7 1 2.</_>
        <_>
          8 12 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 14 8 -1.</_>
        <_>
          1 9 7 4 2.</_>
        <_>
          8 13 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 2 12 -1.</_>
        <_>
          12 5 1 6 2.</_>
        <_>
          13 11 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 2 9 -1.</_>
        <_>
          0 13 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 4 -1.</_>
        <_>
          10 1 3 2 2.</_>
        <_>
          13 3 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 4 2 -1.</_>
        <_>
          8 3 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 6 3 -1.</_>
        <_>
          1 16 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 3 6 -1.</_>
        <_>
          1 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 9 1 -1.</_>
        <_>
          4 16 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 14 16 -1.</_>
        <_>
          2 4 7 8 2.</_>
        <_>
          9 12 7 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 14 10 -1.</_>
        <_>
          8 4 7 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 4 4 -1.</_>
        <_>
          11 11 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 15 3 -1.</_>
        <_>
          1 7 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 3 6 -1.</_>
        <_>
          13 7 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 5 -1.</_>
        <_>
          12 5 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 3 -1.</_>
        <_>
          12 4 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 3 -1.</_>
        <_>
          11 1 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 3 3 -1.</_>
        <_>
          5 14 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 3 3 -1.</_>
        <_>
          5 14 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 12 -1.</_>
        <_>
          6 10 1 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 4 10 -1.</_>
        <_>
          4 6 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 14 -1.</_>
        <_>
          6 6 3 7 2.</_>
        <_>
          9 13 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 12 9 -1.</_>
        <_>
          4 14 4 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 4 6 -1.</_>
        <_>
          9 10 2 3 2.</_>
        <_>
          11 13 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 6 10 -1.</_>
        <_>
          12 3 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 19 12 1 -1.</_>
        <_>
          4 19 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 18 -1.</_>
        <_>
          2 9 14 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 8 16 -1.</_>
        <_>
          3 12 8 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 4 3 -1.</_>
        <_>
          4 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 4 3 -1.</_>
        <_>
          4 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 12 11 -1.</_>
        <_>
          8 3 4 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 6 4 -1.</_>
        <_>
          6 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 4 -1.</_>
        <_>
          4 9 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 9 3 -1.</_>
        <_>
          7 16 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 4 9 -1.</_>
        <_>
          14 3 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 4 3 -1.</_>
        <_>
          6 12 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 3 2 -1.</_>
        <_>
          9 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 8 3 -1.</_>
        <_>
          5 2 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 6 2 -1.</_>
        <_>
          5 15 3 1 2.</_>
        <_>
          8 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 6 2 -1.</_>
        <_>
          5 15 3 1 2.</_>
        <_>
          8 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 6 10 -1.</_>
        <_>
          11 4 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 9 3 -1.</_>
        <_>
          0 18 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 9 -1.</_>
        <_>
          0 14 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 9 -1.</_>
        <_>
          0 14 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 5 3 -1.</_>
        <_>
          6 3 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 8 14 -1.</_>
        <_>
          1 7 8 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 18 5 2 -1.</_>
        <_>
          3 19 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 1 4 -1.</_>
        <_>
          10 14 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 17 2 3 -1.</_>
        <_>
          12 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 17 2 3 -1.</_>
        <_>
          12 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 14 12 -1.</_>
        <_>
          9 7 7 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 2 2 -1.</_>
        <_>
          5 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 3 3 -1.</_>
        <_>
          1 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 8 2 -1.</_>
        <_>
          7 7 4 1 2.</_>
        <_>
          11 8 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 2 4 -1.</_>
        <_>
          5 1 1 2 2.</_>
        <_>
          6 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 2 4 -1.</_>
        <_>
          5 1 1 2 2.</_>
        <_>
          6 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 6 6 -1.</_>
        <_>
          8 11 3 3 2.</_>
        <_>
          11 14 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 4 15 -1.</_>
        <_>
          11 8 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 6 6 -1.</_>
        <_>
          7 8 3 3 2.</_>
        <_>
          10 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 2 2 -1.</_>
        <_>
          0 18 1 1 2.</_>
        <_>
          1 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 3 3 -1.</_>
        <_>
          8 16 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 4 3 -1.</_>
        <_>
          4 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 6 12 -1.</_>
        <_>
          7 10 2 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 4 12 -1.</_>
        <_>
          13 2 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 6 1 -1.</_>
        <_>
          3 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 6 2 -1.</_>
        <_>
          2 18 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 9 2 -1.</_>
        <_>
          6 3 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 4 4 -1.</_>
        <_>
          13 12 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 14 3 -1.</_>
        <_>
          2 14 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 3 3 -1.</_>
        <_>
          10 2 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 10 10 -1.</_>
        <_>
          3 8 5 5 2.</_>
        <_>
          8 13 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 6 1 -1.</_>
        <_>
          3 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 14 6 -1.</_>
        <_>
          1 7 7 3 2.</_>
        <_>
          8 10 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 14 7 -1.</_>
        <_>
          7 11 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 6 4 -1.</_>
        <_>
          5 10 3 2 2.</_>
        <_>
          8 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 4 -1.</_>
        <_>
          5 16 2 2 2.</_>
        <_>
          7 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 5 9 -1.</_>
        <_>
          10 14 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 2 3 -1.</_>
        <_>
          0 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 7 12 -1.</_>
        <_>
          2 14 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 1 12 -1.</_>
        <_>
          6 12 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 6 3 -1.</_>
        <_>
          5 13 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 6 9 -1.</_>
        <_>
          2 9 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 2 3 -1.</_>
        <_>
          0 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 2 10 -1.</_>
        <_>
          0 15 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 9 -1.</_>
        <_>
          6 14 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 7 15 -1.</_>
        <_>
          8 10 7 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 1 6 -1.</_>
        <_>
          15 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 1 6 -1.</_>
        <_>
          15 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 19 -1.</_>
        <_>
          8 0 7 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 10 7 -1.</_>
        <_>
          6 10 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 2 8 -1.</_>
        <_>
          15 8 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 12 1 -1.</_>
        <_>
          9 1 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 16 -1.</_>
        <_>
          15 2 1 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 8 -1.</_>
        <_>
          10 12 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 12 14 -1.</_>
        <_>
          4 12 12 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 7 8 -1.</_>
        <_>
          9 12 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 2 10 -1.</_>
        <_>
          0 15 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 6 -1.</_>
        <_>
          0 3 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 10 18 -1.</_>
        <_>
          6 0 5 9 2.</_>
        <_>
          11 9 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 3 6 -1.</_>
        <_>
          1 11 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 2 10 -1.</_>
        <_>
          11 5 1 5 2.</_>
        <_>
          12 10 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 4 8 -1.</_>
        <_>
          6 0 2 4 2.</_>
        <_>
          8 4 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 4 4 -1.</_>
        <_>
          10 12 2 2 2.</_>
        <_>
          12 14 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 9 2 -1.</_>
        <_>
          1 19 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 3 2 -1.</_>
        <_>
          2 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 6 15 -1.</_>
        <_>
          6 0 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 12 3 -1.</_>
        <_>
          3 16 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 6 9 -1.</_>
        <_>
          3 14 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 3 12 -1.</_>
        <_>
          14 2 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 6 9 -1.</_>
        <_>
          8 8 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 9 3 -1.</_>
        <_>
          0 18 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 9 4 -1.</_>
        <_>
          2 18 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 4 6 -1.</_>
        <_>
          9 10 2 3 2.</_>
        <_>
          11 13 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 14 -1.</_>
        <_>
          3 0 3 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 3 3 -1.</_>
        <_>
          2 2 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 11 12 -1.</_>
        <_>
          1 6 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 16 -1.</_>
        <_>
          10 4 2 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 10 18 -1.</_>
        <_>
          7 0 5 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 4 6 -1.</_>
        <_>
          12 3 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 9 6 -1.</_>
        <_>
          5 6 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 3 3 -1.</_>
        <_>
          5 17 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 12 6 -1.</_>
        <_>
          5 16 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 2 4 -1.</_>
        <_>
          12 1 1 2 2.</_>
        <_>
          13 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 2 4 -1.</_>
        <_>
          12 1 1 2 2.</_>
        <_>
          13 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 19 12 1 -1.</_>
        <_>
          8 19 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 12 7 -1.</_>
        <_>
          7 6 4 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 13 -1.</_>
        <_>
          13 4 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 1 3 -1.</_>
        <_>
          12 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 9 3 -1.</_>
        <_>
          10 0 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 6 2 -1.</_>
        <_>
          2 11 3 1 2.</_>
        <_>
          5 12 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 9 3 -1.</_>
        <_>
          10 0 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 4 3 -1.</_>
        <_>
          0 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 6 8 -1.</_>
        <_>
          8 5 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 12 -1.</_>
        <_>
          12 12 2 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 6 6 -1.</_>
        <_>
          10 13 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 6 -1.</_>
        <_>
          2 3 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 3 11 -1.</_>
        <_>
          11 7 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 12 7 -1.</_>
        <_>
          6 13 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 12 7 -1.</_>
        <_>
          6 13 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 10 8 -1.</_>
        <_>
          3 8 5 4 2.</_>
        <_>
          8 12 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 1 -1.</_>
        <_>
          8 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 6 14 -1.</_>
        <_>
          12 6 3 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 2 4 -1.</_>
        <_>
          9 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 5 3 -1.</_>
        <_>
          6 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 3 3 -1.</_>
        <_>
          5 17 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 9 4 -1.</_>
        <_>
          2 18 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 4 6 -1.</_>
        <_>
          4 11 2 3 2.</_>
        <_>
          6 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 3 6 -1.</_>
        <_>
          4 10 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 14 3 -1.</_>
        <_>
          0 7 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 3 6 -1.</_>
        <_>
          6 14 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 17 6 2 -1.</_>
        <_>
          3 17 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 3 9 -1.</_>
        <_>
          3 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 8 4 -1.</_>
        <_>
          6 3 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 8 4 -1.</_>
        <_>
          6 3 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 12 -1.</_>
        <_>
          8 4 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 4 3 -1.</_>
        <_>
          6 12 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 3 9 -1.</_>
        <_>
          6 2 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 12 15 -1.</_>
        <_>
          6 7 4 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 12 6 -1.</_>
        <_>
          7 9 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 6 9 -1.</_>
        <_>
          8 8 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 6 6 -1.</_>
        <_>
          6 11 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 3 10 -1.</_>
        <_>
          3 5 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 3 1 -1.</_>
        <_>
          5 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 6 5 -1.</_>
        <_>
          3 3 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 2 19 -1.</_>
        <_>
          1 1 1 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 2 16 -1.</_>
        <_>
          3 3 1 8 2.</_>
        <_>
          4 11 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 3 9 -1.</_>
        <_>
          3 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 9 6 -1.</_>
        <_>
          4 15 3 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 10 14 -1.</_>
        <_>
          5 3 5 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 3 12 -1.</_>
        <_>
          2 7 1 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 6 1 -1.</_>
        <_>
          5 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 3 -1.</_>
        <_>
          12 10 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 10 4 -1.</_>
        <_>
          4 14 5 2 2.</_>
        <_>
          9 16 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 7 12 -1.</_>
        <_>
          2 5 7 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 6 18 -1.</_>
        <_>
          0 10 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 12 3 -1.</_>
        <_>
          7 2 4 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 15 3 3 -1.</_>
        <_>
          12 16 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 2 8 -1.</_>
        <_>
          14 6 1 4 2.</_>
        <_>
          15 10 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 6 4 -1.</_>
        <_>
          9 1 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 2 8 -1.</_>
        <_>
          10 2 1 4 2.</_>
        <_>
          11 6 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 2 2 -1.</_>
        <_>
          0 18 1 1 2.</_>
        <_>
          1 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 19 12 1 -1.</_>
        <_>
          4 19 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 10 16 -1.</_>
        <_>
          5 4 5 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 2 9 -1.</_>
        <_>
          4 0 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 6 5 -1.</_>
        <_>
          4 0 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 8 3 -1.</_>
        <_>
          7 14 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 4 2 -1.</_>
        <_>
          9 15 2 1 2.</_>
        <_>
          11 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 18 4 2 -1.</_>
        <_>
          9 18 2 1 2.</_>
        <_>
          11 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 4 -1.</_>
        <_>
          5 16 2 2 2.</_>
        <_>
          7 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 12 4 -1.</_>
        <_>
          2 11 6 2 2.</_>
        <_>
          8 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 2 3 -1.</_>
        <_>
          0 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 8 10 -1.</_>
        <_>
          5 8 4 5 2.</_>
        <_>
          9 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 9 4 -1.</_>
        <_>
          3 17 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 9 12 -1.</_>
        <_>
          9 4 3 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 3 2 -1.</_>
        <_>
          4 11 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 4 3 -1.</_>
        <_>
          8 1 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 14 10 -1.</_>
        <_>
          2 1 7 5 2.</_>
        <_>
          9 6 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 6 -1.</_>
        <_>
          10 11 1 3 2.</_>
        <_>
          11 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 9 3 -1.</_>
        <_>
          2 17 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 2 9 -1.</_>
        <_>
          8 13 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 6 3 -1.</_>
        <_>
          5 2 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 2 6 -1.</_>
        <_>
          1 14 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 3 3 -1.</_>
        <_>
          4 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 7 -1.</_>
        <_>
          13 4 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 8 -1.</_>
        <_>
          13 4 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 3 10 -1.</_>
        <_>
          11 4 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 14 8 -1.</_>
        <_>
          0 13 14 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 12 -1.</_>
        <_>
          0 14 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 5 -1.</_>
        <_>
          12 7 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 6 -1.</_>
        <_>
          10 11 1 3 2.</_>
        <_>
          11 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 12 2 -1.</_>
        <_>
          6 3 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 5 12 -1.</_>
        <_>
          4 11 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 7 10 -1.</_>
        <_>
          1 15 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 4 3 -1.</_>
        <_>
          8 1 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 2 3 -1.</_>
        <_>
          4 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 2 3 -1.</_>
        <_>
          4 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 4 3 -1.</_>
        <_>
          0 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 4 9 -1.</_>
        <_>
          11 10 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 3 6 -1.</_>
        <_>
          8 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 4 6 -1.</_>
        <_>
          8 9 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 10 16 -1.</_>
        <_>
          1 0 5 8 2.</_>
        <_>
          6 8 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 3 3 -1.</_>
        <_>
          0 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 3 3 -1.</_>
        <_>
          0 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 9 18 -1.</_>
        <_>
          7 9 9 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 9 3 -1.</_>
        <_>
          5 3 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 1 2 -1.</_>
        <_>
          0 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 10 -1.</_>
        <_>
          8 8 2 5 2.</_>
        <_>
          10 13 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 3 10 -1.</_>
        <_>
          11 4 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 3 -1.</_>
        <_>
          7 11 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 3 2 -1.</_>
        <_>
          6 2 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 9 -1.</_>
        <_>
          14 4 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 4 -1.</_>
        <_>
          14 4 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 5 12 -1.</_>
        <_>
          4 12 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 10 4 -1.</_>
        <_>
          4 13 5 2 2.</_>
        <_>
          9 15 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 6 5 -1.</_>
        <_>
          5 4 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 1 -1.</_>
        <_>
          8 0 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 10 2 -1.</_>
        <_>
          9 0 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 2 6 -1.</_>
        <_>
          13 15 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 2 6 -1.</_>
        <_>
          13 15 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 3 4 -1.</_>
        <_>
          5 5 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 2 6 -1.</_>
        <_>
          0 14 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 18 8 2 -1.</_>
        <_>
          7 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 9 4 -1.</_>
        <_>
          3 15 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 6 4 -1.</_>
        <_>
          3 15 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 6 6 -1.</_>
        <_>
          2 13 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 6 2 -1.</_>
        <_>
          0 15 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 1 15 -1.</_>
        <_>
          5 5 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 14 14 -1.</_>
        <_>
          8 5 7 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 3 3 -1.</_>
        <_>
          11 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 6 10 -1.</_>
        <_>
          4 8 3 5 2.</_>
        <_>
          7 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 9 2 -1.</_>
        <_>
          4 11 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 13 3 -1.</_>
        <_>
          0 9 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 9 4 -1.</_>
        <_>
          9 11 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 12 6 -1.</_>
        <_>
          2 15 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 4 -1.</_>
        <_>
          14 4 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 4 7 -1.</_>
        <_>
          13 0 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 1 9 -1.</_>
        <_>
          0 11 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 5 3 -1.</_>
        <_>
          11 11 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 4 16 -1.</_>
        <_>
          5 12 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 8 2 -1.</_>
        <_>
          5 14 4 1 2.</_>
        <_>
          9 15 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 4 4 -1.</_>
        <_>
          5 14 2 2 2.</_>
        <_>
          7 16 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 3 5 -1.</_>
        <_>
          8 11 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 10 3 -1.</_>
        <_>
          5 15 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 6 2 -1.</_>
        <_>
          3 1 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 6 2 -1.</_>
        <_>
          6 2 3 1 2.</_>
        <_>
          9 3 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 6 6 -1.</_>
        <_>
          10 2 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 6 6 -1.</_>
        <_>
          10 2 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 6 4 -1.</_>
        <_>
          1 15 3 2 2.</_>
        <_>
          4 17 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 3 3 -1.</_>
        <_>
          4 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 3 -1.</_>
        <_>
          5 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 8 10 -1.</_>
        <_>
          5 8 4 5 2.</_>
        <_>
          9 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 5 10 -1.</_>
        <_>
          9 15 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 8 2 -1.</_>
        <_>
          5 13 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 6 3 -1.</_>
        <_>
          5 13 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 14 10 -1.</_>
        <_>
          2 1 7 5 2.</_>
        <_>
          9 6 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 9 14 -1.</_>
        <_>
          2 7 9 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 2 4 -1.</_>
        <_>
          6 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 9 6 -1.</_>
        <_>
          3 12 3 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 3 3 -1.</_>
        <_>
          4 14 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 8 8 -1.</_>
        <_>
          10 11 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 8 3 -1.</_>
        <_>
          6 15 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 2 16 -1.</_>
        <_>
          14 3 1 8 2.</_>
        <_>
          15 11 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 6 15 -1.</_>
        <_>
          2 3 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 12 17 -1.</_>
        <_>
          5 0 4 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 9 4 -1.</_>
        <_>
          10 12 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 12 3 -1.</_>
        <_>
          4 16 4 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 8 2 -1.</_>
        <_>
          5 15 4 1 2.</_>
        <_>
          9 16 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 4 3 -1.</_>
        <_>
          0 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 6 3 -1.</_>
        <_>
          7 4 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 8 9 -1.</_>
        <_>
          7 4 4 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 6 -1.</_>
        <_>
          10 11 1 3 2.</_>
        <_>
          11 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 4 9 -1.</_>
        <_>
          13 11 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 6 -1.</_>
        <_>
          10 11 1 3 2.</_>
        <_>
          11 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 6 3 -1.</_>
        <_>
          7 14 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 1 16 -1.</_>
        <_>
          0 12 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 6 14 -1.</_>
        <_>
          3 0 3 7 2.</_>
        <_>
          6 7 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 2 6 -1.</_>
        <_>
          3 5 1 3 2.</_>
        <_>
          4 8 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 3 3 -1.</_>
        <_>
          3 6 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 3 3 -1.</_>
        <_>
          4 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 3 3 -1.</_>
        <_>
          3 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 3 8 -1.</_>
        <_>
          1 6 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 2 6 -1.</_>
        <_>
          1 7 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 3 15 -1.</_>
        <_>
          9 5 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 4 6 -1.</_>
        <_>
          10 10 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 7 3 -1.</_>
        <_>
          7 10 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 3 10 -1.</_>
        <_>
          11 4 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 3 3 -1.</_>
        <_>
          7 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 3 3 -1.</_>
        <_>
          7 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 2 6 -1.</_>
        <_>
          2 0 1 3 2.</_>
        <_>
          3 3 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 6 15 -1.</_>
        <_>
          7 3 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 8 -1.</_>
        <_>
          14 6 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 8 10 -1.</_>
        <_>
          5 8 4 5 2.</_>
        <_>
          9 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 8 10 -1.</_>
        <_>
          5 8 4 5 2.</_>
        <_>
          9 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 3 3 -1.</_>
        <_>
          11 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 5 4 -1.</_>
        <_>
          11 17 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 2 6 -1.</_>
        <_>
          4 9 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 2 6 -1.</_>
        <_>
          1 14 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 9 -1.</_>
        <_>
          10 0 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 12 2 -1.</_>
        <_>
          5 0 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 1 2 -1.</_>
        <_>
          2 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 1 2 -1.</_>
        <_>
          7 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 6 17 -1.</_>
        <_>
          6 0 3 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 12 2 -1.</_>
        <_>
          1 1 6 1 2.</_>
        <_>
          7 2 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 5 12 -1.</_>
        <_>
          4 11 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 7 12 -1.</_>
        <_>
          4 14 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 9 -1.</_>
        <_>
          6 14 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 12 6 -1.</_>
        <_>
          0 13 6 3 2.</_>
        <_>
          6 16 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 2 6 -1.</_>
        <_>
          3 13 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 6 -1.</_>
        <_>
          8 2 1 3 2.</_>
        <_>
          9 5 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 4 18 -1.</_>
        <_>
          10 0 2 9 2.</_>
        <_>
          12 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 1 9 -1.</_>
        <_>
          15 8 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 8 -1.</_>
        <_>
          14 6 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 2 3 -1.</_>
        <_>
          5 2 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 12 8 -1.</_>
        <_>
          2 6 12 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 19 -1.</_>
        <_>
          9 0 7 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 8 3 -1.</_>
        <_>
          7 0 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 12 12 -1.</_>
        <_>
          6 11 4 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 1 2 -1.</_>
        <_>
          8 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 3 9 -1.</_>
        <_>
          7 13 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 14 2 -1.</_>
        <_>
          1 11 7 1 2.</_>
        <_>
          8 12 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 9 -1.</_>
        <_>
          11 4 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 2 9 -1.</_>
        <_>
          14 4 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 7 -1.</_>
        <_>
          12 10 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 1 2 -1.</_>
        <_>
          0 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 19 9 1 -1.</_>
        <_>
          10 19 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 14 5 -1.</_>
        <_>
          7 11 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 6 8 -1.</_>
        <_>
          10 11 3 4 2.</_>
        <_>
          13 15 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 2 3 -1.</_>
        <_>
          3 16 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 4 6 -1.</_>
        <_>
          8 4 2 3 2.</_>
        <_>
          10 7 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 5 4 -1.</_>
        <_>
          11 17 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 8 -1.</_>
        <_>
          5 12 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 6 9 -1.</_>
        <_>
          8 14 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 6 8 -1.</_>
        <_>
          1 12 3 4 2.</_>
        <_>
          4 16 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 3 3 -1.</_>
        <_>
          3 8 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 13 -1.</_>
        <_>
          10 7 1 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 9 9 -1.</_>
        <_>
          7 8 3 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 14 6 -1.</_>
        <_>
          2 4 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 13 8 -1.</_>
        <_>
          2 8 13 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 9 18 -1.</_>
        <_>
          7 9 9 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 7 4 -1.</_>
        <_>
          3 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 2 2 -1.</_>
        <_>
          1 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 3 3 -1.</_>
        <_>
          2 12 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 3 9 -1.</_>
        <_>
          2 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 3 5 -1.</_>
        <_>
          2 14 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 3 3 -1.</_>
        <_>
          2 12 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 14 6 -1.</_>
        <_>
          0 14 14 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 10 6 -1.</_>
        <_>
          6 16 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 10 -1.</_>
        <_>
          12 1 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 10 -1.</_>
        <_>
          12 1 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 4 -1.</_>
        <_>
          11 0 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 1 16 -1.</_>
        <_>
          0 8 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 8 5 -1.</_>
        <_>
          4 10 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 8 5 -1.</_>
        <_>
          7 8 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 14 -1.</_>
        <_>
          8 0 7 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 10 14 -1.</_>
        <_>
          0 13 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 6 -1.</_>
        <_>
          11 13 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 3 6 -1.</_>
        <_>
          2 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 4 3 -1.</_>
        <_>
          1 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 3 3 -1.</_>
        <_>
          3 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 3 15 -1.</_>
        <_>
          2 7 1 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 8 3 -1.</_>
        <_>
          6 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 6 10 -1.</_>
        <_>
          5 0 3 5 2.</_>
        <_>
          8 5 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 8 -1.</_>
        <_>
          7 0 1 4 2.</_>
        <_>
          8 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 4 18 -1.</_>
        <_>
          6 1 2 9 2.</_>
        <_>
          8 10 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 5 12 -1.</_>
        <_>
          4 11 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 12 3 -1.</_>
        <_>
          7 16 4 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 4 7 -1.</_>
        <_>
          12 13 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 3 3 -1.</_>
        <_>
          4 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 3 -1.</_>
        <_>
          5 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 8 10 -1.</_>
        <_>
          7 3 4 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 18 -1.</_>
        <_>
          8 10 3 9 2.</_></rects></_></features></cascade>
</opencv_storage>
