<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="113400" b="60" c="4181" d="5" width="1000" height="600" format="2" id="f3afca91-d4e3-5e59-8964-42d6af23bf64" name="La primera rampa" hint="¿Qué le falta al camino para que la pelota no caiga al barranco?" hint2="La pelota rueda sola cuesta abajo: solo necesita una rampa que la sostenga." hint3="Arrastra una plataforma de un punto fijo al otro. Luego presiona ¡Probar! o la tecla Espacio." idea="En una rampa, la gravedad hace que la pelota ruede cuesta abajo cada vez más rápido.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="380" minlength="40" number="2" price="50"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="110" posy="100" radiusposx="125" radiusposy="100" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="865" posy="485" radiusposx="910" radiusposy="485" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="330" posy="180" radiusposx="340" radiusposy="180" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="630" posy="320" radiusposx="640" radiusposy="320" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="60"/>
            <Vertex posx="35" posy="52"/>
            <Vertex posx="68" posy="70"/>
            <Vertex posx="78" posy="113"/>
            <Vertex posx="323" posy="165"/>
            <Vertex posx="336" posy="180"/>
            <Vertex posx="326" posy="225"/>
            <Vertex posx="296" posy="262"/>
            <Vertex posx="304" posy="330"/>
            <Vertex posx="276" posy="385"/>
            <Vertex posx="300" posy="450"/>
            <Vertex posx="290" posy="520"/>
            <Vertex posx="335" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="626" posy="328"/>
            <Vertex posx="644" posy="325"/>
            <Vertex posx="784" posy="365"/>
            <Vertex posx="796" posy="380"/>
            <Vertex posx="792" posy="430"/>
            <Vertex posx="808" posy="495"/>
            <Vertex posx="835" posy="528"/>
            <Vertex posx="895" posy="530"/>
            <Vertex posx="920" posy="495"/>
            <Vertex posx="930" posy="400"/>
            <Vertex posx="926" posy="335"/>
            <Vertex posx="948" posy="290"/>
            <Vertex posx="1000" posy="272"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="610" posy="600"/>
            <Vertex posx="655" posy="535"/>
            <Vertex posx="642" posy="470"/>
            <Vertex posx="664" posy="420"/>
            <Vertex posx="632" posy="370"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="974" posy="287"/>
            <Vertex posx="974" posy="270"/>
            <Vertex posx="999" posy="270"/>
            <Vertex posx="981" posy="246"/>
            <Vertex posx="994" posy="246"/>
            <Vertex posx="976" posy="223"/>
            <Vertex posx="986" posy="223"/>
            <Vertex posx="968" posy="199"/>
            <Vertex posx="950" posy="223"/>
            <Vertex posx="960" posy="223"/>
            <Vertex posx="942" posy="246"/>
            <Vertex posx="955" posy="246"/>
            <Vertex posx="937" posy="270"/>
            <Vertex posx="962" posy="270"/>
            <Vertex posx="962" posy="287"/>
        </Terrain>
    </TerrainCollection>
</Stage>
